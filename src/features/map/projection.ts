import type { ShownAttribute } from '../../catalog/model/format';
import type { Plot } from '../../engine/explain/plot';
import type { Size } from '../../ui/use-size';
import { axisFor, type PixelAxis } from './axis';
import type { Spot } from './pin-placement';

/** A plot laid out in pixels. */
export interface Projection extends Size {
  x: PixelAxis;
  y: PixelAxis;
  /** The frame lies right of `left` and above `bottom`. The rest is for tick labels. */
  left: number;
  bottom: number;
}

const LETTER_WIDTH = 6.6;
const LABEL_HEIGHT = 24;

export function project(plot: Plot, across: ShownAttribute, up: ShownAttribute, size: Size): Projection {
  const bottom = size.height - LABEL_HEIGHT;
  const y = axisFor(up, plot.ys, [bottom, 0], () => 30);
  const left = 10 + LETTER_WIDTH * Math.max(2, ...y.ticks.map(({ label }) => label.length));
  return {
    ...size,
    x: axisFor(across, plot.xs, [left, size.width - 10], (label) => 28 + LETTER_WIDTH * label.length),
    y,
    left,
    bottom,
  };
}

export function spotOf({ x, y }: Projection, point: number): Spot {
  return { x: x.positions[point]!, y: y.positions[point]! };
}

/** The nearest of some points within reach of a pixel. Of points in one spot, the first. */
export function nearestPoint(
  { x, y }: Projection,
  points: Iterable<number>,
  pixel: Spot,
  reach: number,
): number | undefined {
  let nearest: number | undefined;
  let least = reach ** 2;
  for (const point of points) {
    const distance = (x.positions[point]! - pixel.x) ** 2 + (y.positions[point]! - pixel.y) ** 2;
    if (distance >= least) continue;
    least = distance;
    nearest = point;
  }
  return nearest;
}
