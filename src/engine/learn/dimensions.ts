import { signOf } from '../model/preferences';
import type { Scale } from '../model/indexed-column';

/** An attribute as the learner sees it. */
export interface Trait {
  scale: Scale;
  /** More is better for a `virtue`. A `size` has an ideal, and an `option` has a favourite. */
  role: 'virtue' | 'size' | 'option';
  /** Per level: how good it is from 0 to 1, its place in the range, or which option it is. */
  readings: Float64Array;
  /** How much it tends to matter. An attribute that few products list cannot matter much. */
  prominence: number;
}

/** Shoppers assume something below the middle for a blank, and nobody settles on a product with no price. */
const UNKNOWN_VIRTUE = 0.3;
const UNKNOWN_PRICE = -0.3;
const UNKNOWN_SIZE = 0.5;

export function toTrait(scale: Scale): Trait {
  const { attribute, places, unknown, listed } = scale;
  const sign = signOf(attribute.better);
  const prominence = attribute.importance * Math.sqrt(listed);
  if (sign === 0 && attribute.kind !== 'number') {
    return { scale, role: 'option', readings: places.map((_, code) => code), prominence };
  }
  const readings = places.map((place) => (sign < 0 ? 1 - place : place));
  readings[unknown] =
    sign === 0 ? UNKNOWN_SIZE : attribute.style === 'money' ? UNKNOWN_PRICE : UNKNOWN_VIRTUE;
  return { scale, role: sign === 0 ? 'size' : 'virtue', readings, prominence };
}

/** Per trait, the readings of some products side by side, for tight loops. */
export type Readings = Float64Array[];

export function read(traits: readonly Trait[], products: ArrayLike<number>): Readings {
  const list = new Uint32Array(products);
  // One buffer for all, since each one costs more to get than a screenful of readings to look up.
  const table = new Float64Array(traits.length * list.length);
  return traits.map(({ scale: { codes }, readings }, trait) => {
    const column = table.subarray(trait * list.length, (trait + 1) * list.length);
    for (let at = 0; at < column.length; at++) column[at] = readings[codes[list[at]!]!]!;
    return column;
  });
}

export function traitIndex(traits: readonly Trait[], attribute: string): number {
  return traits.findIndex(({ scale }) => scale.attribute.key === attribute);
}

/** How far a reading falls short of a point. For an option, that is all or nothing. */
export function gapTo({ role }: Trait, reading: number, point: number): number {
  return role === 'option' ? +(reading !== point) : Math.abs(reading - point);
}
