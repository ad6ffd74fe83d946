import { signOf } from '../model/preferences';
import type { IndexedColumn } from '../model/indexed-column';

/** An attribute as the learner sees it. */
export interface Dimension {
  column: IndexedColumn;
  /** More is better for a `directed`. A `size` has an ideal, and an `option` has a favourite. */
  role: 'directed' | 'idealPoint' | 'option';
  /** Per level: how good it is from 0 to 1, its place in the range, or which option it is. */
  coordinates: Float64Array;
  /** How much it tends to matter. An attribute that few products list cannot matter much. */
  prominence: number;
}

/** Shoppers assume something below the middle for a blank, and nobody settles on a product with no price. */
const UNKNOWN_VIRTUE = 0.3;
const UNKNOWN_PRICE = -0.3;
const UNKNOWN_SIZE = 0.5;

export function toDimension(column: IndexedColumn): Dimension {
  const { attribute, places, unknown, listed } = column;
  const sign = signOf(attribute.better);
  const prominence = attribute.importance * Math.sqrt(listed);
  if (sign === 0 && attribute.kind !== 'number') {
    return { column, role: 'option', coordinates: places.map((_, code) => code), prominence };
  }
  const coordinates = places.map((place) => (sign < 0 ? 1 - place : place));
  coordinates[unknown] =
    sign === 0 ? UNKNOWN_SIZE : attribute.style === 'money' ? UNKNOWN_PRICE : UNKNOWN_VIRTUE;
  return { column, role: sign === 0 ? 'idealPoint' : 'directed', coordinates, prominence };
}

/** Per dimension, the coordinates of some products side by side, for tight loops. */
export type Coordinates = Float64Array[];

export function coordinatesOf(dimensions: readonly Dimension[], products: ArrayLike<number>): Coordinates {
  const list = new Uint32Array(products);
  // One buffer for all, since each one costs more to get than a screenful of coordinates to look up.
  const table = new Float64Array(dimensions.length * list.length);
  return dimensions.map(({ column: { codes }, coordinates }, dimension) => {
    const row = table.subarray(dimension * list.length, (dimension + 1) * list.length);
    for (let at = 0; at < row.length; at++) row[at] = coordinates[codes[list[at]!]!]!;
    return row;
  });
}

export function dimensionIndex(dimensions: readonly Dimension[], attribute: string): number {
  return dimensions.findIndex(({ column }) => column.attribute.key === attribute);
}

/** How far a coordinate falls short of a point. For an option, that is all or nothing. */
export function gapTo({ role }: Dimension, coordinate: number, point: number): number {
  return role === 'option' ? +(coordinate !== point) : Math.abs(coordinate - point);
}
