import type { ReactElement } from 'react';
import type { Plot } from '../../engine/explain/plot';
import type { Need } from '../../engine/model/screen';
import { needOn } from '../../engine/model/statements';
import { useScreen } from '../../store/visit/screen';
import type { PixelAxis } from './axis';
import type { Projection } from './projection';

/** The pixels that a need allows, within those of the frame, low end first. */
function allowedBy(
  need: Need | undefined,
  { at }: PixelAxis,
  [low, high]: [number, number],
): [number, number] {
  const within = (pixel: number): number =>
    Math.min(Math.max(pixel, Math.min(low, high)), Math.max(low, high));
  // A logarithmic axis has no place for a bound of zero or less.
  const place = (bound: number): number => (Number.isFinite(at(bound)) ? within(at(bound)) : low);
  return [need?.min === undefined ? low : place(need.min), need?.max === undefined ? high : place(need.max)];
}

/** The grid, its labels, and the region that the needs on these two attributes allow. */
export function Grid({ plot, projection }: { plot: Plot; projection: Projection }): ReactElement {
  const { stated } = useScreen();
  const { x, y, left, bottom, width } = projection;
  const [across, up] = [plot.x, plot.y].map((key) => needOn(stated, key));
  const [west, east] = allowedBy(across, x, [left, width - 1]);
  const [south, north] = allowedBy(up, y, [bottom, 1]);
  return (
    <svg
      aria-hidden
      className="absolute inset-0 size-full overflow-visible fill-muted text-[11px] tabular-nums"
    >
      {(across ?? up) && (
        <rect
          x={west}
          y={north}
          width={east - west}
          height={south - north}
          strokeDasharray="4 3"
          className="fill-tint stroke-accent/60"
        />
      )}
      {x.ticks.map(({ at, label }) => (
        <g key={at}>
          <line x1={at} x2={at} y2={bottom} className="stroke-line" />
          <text x={at} y={bottom + 16} textAnchor="middle">
            {label}
          </text>
        </g>
      ))}
      {y.ticks.map(({ at, label }) => (
        <g key={at}>
          <line x1={left} x2={width} y1={at} y2={at} className="stroke-line" />
          <text x={left - 6} y={at} dy="0.35em" textAnchor="end">
            {label}
          </text>
        </g>
      ))}
      <path d={`M${left} 0V${bottom}H${width}`} className="fill-none stroke-edge" />
    </svg>
  );
}
