import type { ReactElement } from 'react';
import { PIN_RADIUS } from './pin-placement';

const STAR = 'M0-6.2 1.8-2.2 6-1.8 2.8 1.1 3.7 5.3 0 3.1-3.7 5.3-2.8 1.1-6-1.8-1.8-2.2z';

/** Around the origin: a star for the top product, or a group's number. */
export function Pin({ group }: { group?: number }): ReactElement {
  if (group === undefined) {
    return (
      <>
        <circle r="10" className="fill-accent stroke-card stroke-2" />
        <path d={STAR} className="fill-on-accent" />
      </>
    );
  }
  return (
    <>
      <circle r={PIN_RADIUS} className="fill-ink stroke-card stroke-[1.5]" />
      <text dy="0.36em" textAnchor="middle" className="fill-card text-[11px] font-bold">
        {group}
      </text>
    </>
  );
}
