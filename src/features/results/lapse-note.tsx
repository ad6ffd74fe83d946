import type { ReactElement } from 'react';
import { Button } from '../../ui/button';
import { useLapse } from './use-lapse';

export function LapseNote(): ReactElement | null {
  const lapse = useLapse();
  if (!lapse) return null;
  return (
    <section
      aria-label="A need has changed"
      className="flex flex-wrap items-center justify-between gap-x-4 rounded-xl border border-line py-1 pr-1.5 pl-4 text-sm"
    >
      <p className="flex-1 basis-64 py-1.5 text-muted">{lapse.sentence}</p>
      <Button look="link" size="small" className="max-sm:-ml-2.5" onClick={lapse.keep}>
        Keep my tradeoff
      </Button>
    </section>
  );
}
