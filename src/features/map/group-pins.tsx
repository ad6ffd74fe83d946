import type { ReactElement } from 'react';
import type { Plot } from '../../engine/explain/plot';
import { Pin } from './pin';
import { type Obstacle, PIN_RADIUS, placePins, type Spot } from './pin-placement';
import { type Projection, spotOf } from './projection';

const MARK_CLEARANCE = PIN_RADIUS + 8;

export function pinsFor(plot: Plot, projection: Projection, avoidsFrontier: boolean): (Spot | undefined)[] {
  const { top, groups, frontier } = plot;
  const spotsOf = (points: number[]): Spot[] => points.map((point) => spotOf(projection, point));
  const marks = spotsOf([...groups.flat(), ...(avoidsFrontier ? frontier : [])]);
  return placePins(
    groups.map(spotsOf),
    top === undefined ? undefined : spotOf(projection, top),
    marks.map((spot): Obstacle => ({ ...spot, clearance: MARK_CLEARANCE })),
    { left: projection.left, right: projection.width, top: 0, bottom: projection.bottom },
  );
}

interface Props {
  groups: Plot['groups'];
  pins: (Spot | undefined)[];
  projection: Projection;
}

/** Each group's number, with a line to each product that it shows. No line crosses over a number. */
export function GroupPins({ groups, pins, projection }: Props): ReactElement {
  return (
    <>
      {groups.flatMap((points, group) =>
        points.map((point) => {
          const { x, y } = spotOf(projection, point);
          return (
            <g key={point}>
              <line x1={x} y1={y} x2={pins[group]?.x} y2={pins[group]?.y} className="stroke-ink/55" />
              <circle cx={x} cy={y} r="3.75" className="fill-ink stroke-card" />
            </g>
          );
        }),
      )}
      {pins.map(
        (pin, group) =>
          pin && (
            <g key={group} transform={`translate(${pin.x},${pin.y})`}>
              <Pin group={group + 1} />
            </g>
          ),
      )}
    </>
  );
}
