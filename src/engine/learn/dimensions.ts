import type { IndexedColumn } from '../model/indexed-column';
import { signOf } from '../model/preferences';
import { DIMENSIONS } from '../model/tuning';

/** An attribute as the learner sees it. */
export interface Dimension {
  column: IndexedColumn;
  /** More is better where it is `directed`. A size has an `idealPoint`, and an `option` has a favourite. */
  role: 'directed' | 'idealPoint' | 'option';
  /** Per level: how good it is from 0 to 1, its normalised value, or which option it is. */
  coordinates: Float64Array;
  /** How much it tends to matter. An attribute that few products list cannot matter much. */
  prominence: number;
}

export function toDimension(column: IndexedColumn): Dimension {
  const { attribute, normalised, unknown, listed } = column;
  const sign = signOf(attribute.better);
  const prominence = attribute.importance * Math.sqrt(listed);
  if (sign === 0 && attribute.kind !== 'number') {
    return { column, role: 'option', coordinates: normalised.map((_, code) => code), prominence };
  }
  const coordinates = normalised.map((value) => (sign < 0 ? 1 - value : value));
  coordinates[unknown] =
    sign === 0
      ? DIMENSIONS.unknownSize
      : attribute.style === 'money'
        ? DIMENSIONS.unknownPrice
        : DIMENSIONS.unknownDirected;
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
