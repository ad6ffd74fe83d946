import { InputError } from '../../catalog/model/input-error';
import type { Cycle } from '../cycle';
import { gainSign } from '../model/preferences';
import type { IndexedColumn } from '../model/indexed-column';
import { type Axis, frontierOf } from './frontier';
import { rankedOf, fullRankingOf } from './full-ranking';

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
    return { values, sign: gainSign(cycle.preferences, column) };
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
    top: top === undefined ? undefined : pointsOf([top])[0],
    groups: groups.map(({ shown }) => pointsOf(shown)),
    unlisted: ranked.length - count,
  };
}
