import { useMemo, useState, type MouseEvent, type ReactElement } from 'react';
import type { Plot } from '../../engine/explain/plot';
import { useCatalog } from '../../store/catalog/use-catalog';
import type { Size } from '../../ui/use-size';
import { Dots } from './dots';
import { Grid } from './grid';
import { GroupPins, pinsFor } from './group-pins';
import { Pin } from './pin';
import { distanceBetween, PIN_SPACING } from './pin-placement';
import { nearestPoint, project, spotOf } from './projection';

interface Props {
  plot: Plot;
  size: Size;
  selected: number;
  onSelect: (point: number) => void;
}

/** In pixels. A mark hides what lies under it, so it takes the pointer first. */
const REACH = { star: 11, mark: 6, dot: 28 };
/** A longer frontier is a plain line, as a dot for each of its points would hide it. */
const PIXELS_PER_FRONTIER_DOT = 10;

export function Scatter({ plot, size, selected, onSelect }: Props): ReactElement {
  const { attributeOf } = useCatalog();
  const [across, up] = [attributeOf(plot.x), attributeOf(plot.y)];
  const projection = useMemo(() => project(plot, across, up, size), [plot, across, up, size]);
  const { products, matches, frontier, top, groups } = plot;
  const isDotted = frontier.length * PIXELS_PER_FRONTIER_DOT <= size.width;
  // Along a matter of taste the best points lie anywhere, and a line through them would only zigzag.
  const isOrdered = across.better !== null && up.better !== null;
  const pins = useMemo(() => pinsFor(plot, projection, isDotted), [plot, projection, isDotted]);
  const [hovered, setHovered] = useState<number>();
  const pairOf = (point: number): string =>
    `${projection.x.positions[point]},${projection.y.positions[point]}`;

  function pointAt(event: MouseEvent): number | undefined {
    const box = event.currentTarget.getBoundingClientRect();
    const pixel = { x: event.clientX - box.left, y: event.clientY - box.top };
    // Each press on a group's number goes on to its next product, even where they share a spot.
    const pinned = groups[pins.findIndex((pin) => pin && distanceBetween(pin, pixel) <= PIN_SPACING / 2)];
    if (pinned) return pinned[(pinned.indexOf(selected) + 1) % pinned.length];
    if (top !== undefined && distanceBetween(spotOf(projection, top), pixel) <= REACH.star) return top;
    return (
      nearestPoint(projection, [...groups.flat(), ...frontier], pixel, REACH.mark) ??
      nearestPoint(projection, products.keys(), pixel, REACH.dot)
    );
  }

  return (
    <>
      <Grid plot={plot} projection={projection} />
      <Dots projection={projection} from={matches} to={products.length} className="text-muted opacity-40" />
      <Dots projection={projection} from={0} to={matches} className="text-accent opacity-70" />
      {/* For the pointer only. The keyboard has the frontier's slider, and the list for all the rest. */}
      <svg
        aria-hidden
        className={`absolute inset-0 size-full ${hovered === undefined ? '' : 'cursor-pointer'}`}
        onPointerMove={(event) => setHovered(pointAt(event))}
        onPointerLeave={() => setHovered(undefined)}
        onClick={(event) => onSelect(pointAt(event) ?? selected)}
      >
        {(!isDotted || isOrdered) && (
          <polyline
            points={frontier.map(pairOf).join(' ')}
            strokeLinejoin="round"
            className="fill-none stroke-accent stroke-2"
          />
        )}
        {isDotted &&
          frontier.map((point) => (
            <circle
              key={point}
              r="4"
              transform={`translate(${pairOf(point)})`}
              className="fill-card stroke-accent stroke-2"
            />
          ))}
        <GroupPins groups={groups} pins={pins} projection={projection} />
        {top !== undefined && (
          <g transform={`translate(${pairOf(top)})`}>
            <Pin />
          </g>
        )}
        {hovered !== undefined && hovered < products.length && (
          <circle r="9" transform={`translate(${pairOf(hovered)})`} className="fill-none stroke-muted" />
        )}
        <circle
          r={selected === top ? 11 : 8}
          transform={`translate(${pairOf(selected)})`}
          className="fill-none stroke-ink stroke-2"
        />
      </svg>
    </>
  );
}
