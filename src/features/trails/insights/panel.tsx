import { useId, type ReactElement, type ReactNode } from 'react';

interface Props {
  title: string;
  note: string;
  children: ReactNode;
}

export function Panel({ title, note, children }: Props): ReactElement {
  const id = useId();
  return (
    <section aria-labelledby={id} className="min-w-0 card p-4 sm:p-6">
      <h2 id={id} className="text-lg font-semibold tracking-tight">
        {title}
      </h2>
      <p className="mt-0.5 mb-4 text-[0.8125rem] text-muted">{note}</p>
      {children}
    </section>
  );
}
