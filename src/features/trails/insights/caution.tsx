import type { ComponentProps, ReactElement } from 'react';

export function Caution(props: ComponentProps<'p'>): ReactElement {
  return (
    <p {...props} className="rounded-2xl border border-loss/30 bg-caution px-4 py-3 text-sm wrap-anywhere" />
  );
}
