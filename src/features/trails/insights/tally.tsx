import type { ReactElement } from 'react';
import { countOf } from '../../../ui/counted';

const MOST_ROWS = 8;

export interface Row {
  label: string;
  detail?: string;
  trails: number;
}

/** A ranked list with bars. The rows come commonest first. */
export function Tally({ rows, empty }: { rows: Row[]; empty: string }): ReactElement {
  const [commonest] = rows;
  if (!commonest) return <p className="text-sm text-muted">{empty}</p>;
  return (
    <>
      <ol className="flex flex-col gap-3 text-sm">
        {rows.slice(0, MOST_ROWS).map(({ label, detail, trails }, at) => (
          <li key={at}>
            <p className="flex justify-between gap-4">
              <span className="min-w-0 wrap-anywhere">{label}</span>{' '}
              <span className="shrink-0 text-muted tabular-nums">{countOf(trails, 'trail')}</span>
            </p>
            {detail && <p className="text-xs wrap-anywhere text-muted">{detail}</p>}
            <progress aria-hidden value={trails} max={commonest.trails} className="mt-1.5 meter w-full" />
          </li>
        ))}
      </ol>
      {rows.length > MOST_ROWS && (
        <p className="mt-3 text-xs text-muted">And {countOf(rows.length - MOST_ROWS, 'rarer one')}.</p>
      )}
    </>
  );
}
