import { InputError } from '../../catalog/model/input-error';
import type { Cycle } from '../cycle';
import type { IndexedColumn } from '../model/indexed-column';
import { withinMargins } from '../model/levels';
import { gainSign } from '../model/preferences';
import { fullRankingOf, rankedOf } from './full-ranking';

/** Coordinates, and which way is better along them: 1, -1, or 0 for a matter of taste. */
interface Axis {
  values: ArrayLike<number>;
  sign: number;
  /** Per point, where some coordinates are estimates. */
  margins?: Float64Array;
}

/** At each position along `along`, the point that is best on `by`, in ascending order of position. */
function bestAtEach(points: Iterable<number>, along: Axis, by: Axis): number[] {
  const best = new Map<number, number>();
  for (const point of points) {
    const holder = best.get(along.values[point]!);
    if (holder === undefined || (by.values[point]! - by.values[holder]!) * by.sign > 0)
      best.set(along.values[point]!, point);
  }
  return [...best.values()].sort((a, b) => along.values[a]! - along.values[b]!);
}

/**
 * The points that no other beats on one axis without losing on the other: the Pareto frontier. Along a matter
 * of taste nothing beats anything, so each of its values keeps its best point. Of equal points the first stays.
 */
function paretoOf(points: Iterable<number>, x: Axis, y: Axis): number[] {
  if (y.sign === 0) return x.sign === 0 ? [] : bestAtEach(points, y, x);
  const candidates = bestAtEach(points, x, y);
  if (x.sign === 0) return candidates;
  // From the better end of x, a point has to beat all before it on y.
  let record = -Infinity;
  const frontier = (x.sign < 0 ? candidates : candidates.reverse()).filter((point) => {
    const height = y.values[point]! * y.sign;
    const isRecord = height > record;
    if (isRecord) record = height;
    return isRecord;
  });
  return x.sign < 0 ? frontier : frontier.reverse();
}

/** Each estimate at the worse end of its margin. */
function atWorst(axis: Axis): Axis {
  const { values, sign, margins } = axis;
  return margins
    ? { sign, values: Float64Array.from(values, (value, at) => value / (1 + margins[at]!) ** sign) }
    : axis;
}

/**
 * The frontier, with no step that lies inside the margins. An estimate beats only what it would beat at its worst.
 * Of two neighbours that cannot be told apart, an exact one stays, or else the one that is better on the other axis.
 */
export function frontierOf(points: Iterable<number>, x: Axis, y: Axis): number[] {
  let frontier = paretoOf(points, atWorst(x), atWorst(y));
  for (const [{ values, margins }, other] of [
    [x, y],
    [y, x],
  ] as const) {
    if (!margins || x.sign * y.sign === 0) continue;
    const kept: number[] = [];
    const byClaim = (a: number, b: number): number =>
      Math.sign(margins[a]!) - Math.sign(margins[b]!) || (other.values[b]! - other.values[a]!) * other.sign;
    for (const point of frontier.toSorted(byClaim))
      if (!kept.some((one) => withinMargins(values[point]!, margins[point]!, values[one]!, margins[one]!)))
        kept.push(point);
    frontier = frontier.filter((point) => kept.includes(point));
  }
  return frontier;
}

/**
 * The products that list both attributes and break no must, as points in the order of rank. What grows with
 * the catalog is in typed arrays, which cross to the page at once.
 */
export interface Plot {
  x: string;
  y: string;
  /** Per point, its product's index in the catalog. */
  products: Uint32Array;
  xs: Float64Array;
  ys: Float64Array;
  /** The first this many points are exact matches. */
  matches: number;
  /** The best-value points among the matches, or among all points when there is no match. */
  frontier: number[];
  /** Whether some points are rough estimates, and so may lie beyond the frontier. */
  isRough: boolean;
  /** The point of the top product, if it has one. */
  top: number | undefined;
  /** Per group of the screen, the points of the products that it shows. */
  groups: number[][];
  /** How many products are left off because they do not list both. */
  unlisted: number;
}

function numberColumn({ catalog }: Cycle, attribute: string): IndexedColumn {
  const column = catalog.columnOf(attribute);
  if (column.attribute.kind === 'number') return column;
  throw new InputError(`The map needs numbers, and ${column.attribute.noun} is not one.`);
}

export function plotOf(cycle: Cycle, x: string, y: string, withNearMisses: boolean): Plot {
  const [across, up] = [numberColumn(cycle, x), numberColumn(cycle, y)];
  const ranked = rankedOf(cycle, withNearMisses);
  const exact = fullRankingOf(cycle).matches;
  const listed = new Uint32Array(ranked.length);
  let count = 0;
  let matches = 0;
  for (let at = 0; at < ranked.length; at++) {
    const product = ranked[at]!;
    if (across.codes[product] === across.unknown || up.codes[product] === up.unknown) continue;
    listed[count++] = product;
    if (at < exact) matches++;
  }
  const products = listed.subarray(0, count);

  function axisOf(column: IndexedColumn): Axis & { values: Float64Array } {
    const values = new Float64Array(count);
    for (let at = 0; at < count; at++) values[at] = column.levels[column.codes[products[at]!]!] as number;
    const margins = column.margins && Float64Array.from(products, (product) => column.margins![product]!);
    return { values, margins, sign: gainSign(cycle.preferences, column) };
  }
  const [xAxis, yAxis] = [axisOf(across), axisOf(up)];
  const pointsOf = (shown: readonly number[]): number[] =>
    shown.map((product) => products.indexOf(product)).filter((point) => point >= 0);
  const { top, groups } = cycle.layout;
  return {
    x,
    y,
    products,
    xs: xAxis.values,
    ys: yAxis.values,
    matches,
    frontier: frontierOf(products.subarray(0, matches || undefined).keys(), xAxis, yAxis),
    isRough: [xAxis, yAxis].some(({ margins }) => margins?.some(Boolean)),
    top: top === undefined ? undefined : pointsOf([top])[0],
    groups: groups.map(({ shown }) => pointsOf(shown)),
    unlisted: ranked.length - count,
  };
}
