import { NO_PREFERENCES } from '../model/preferences';
import type { IndexedCatalog } from '../model/indexed-catalog';
import { evaluate } from './utility-functions';
import { samplePreferences, type SampledPreferences, toUtilityFunctions } from './sampled-preferences';
import { coordinatesOf, type Coordinates, toDimension, type Dimension } from './dimensions';

/** What the learner works out about a catalog before any shopper comes. */
export interface Prior {
  dimensions: Dimension[];
  sample: SampledPreferences;
  /** Every product, by how near it comes to being someone's favourite. */
  byAppeal: Uint32Array;
  appealRanks: Uint32Array;
  /** Every product, in an order that keeps like ones together. */
  byLikeness: Uint32Array;
}

const JUDGES = 64;
/** A sort key and a product's index share one double, so that the native sort can order them. */
const KEY_BITS = 30;
const INDEX_RANGE = 2 ** 22;

function orderBy(keys: Float64Array): Uint32Array {
  const packed = keys.map((key, product) => Math.floor(key) * INDEX_RANGE + product).sort();
  return new Uint32Array(packed.map((pair) => pair % INDEX_RANGE));
}

/** Per product, its least distance from any judge's favourite, as a sort key. */
function disfavour(sample: SampledPreferences, coordinates: Coordinates, size: number): Float64Array {
  const functions = toUtilityFunctions(sample, NO_PREFERENCES);
  const least = new Float64Array(size).fill(1);
  const utilities = new Float64Array(size);
  for (let judge = 0; judge < JUDGES; judge++) {
    evaluate(functions, judge, coordinates, utilities);
    let best = -Infinity;
    for (let at = 0; at < size; at++) if (utilities[at]! > best) best = utilities[at]!;
    for (let at = 0; at < size; at++)
      if (best - utilities[at]! < least[at]!) least[at] = best - utilities[at]!;
  }
  // Every favourite is at distance 0, so the last judge breaks ties, and not the order of the rows.
  return least.map((distance, at) => (0.99 * distance + 0.001 * (2 - utilities[at]!)) * 2 ** KEY_BITS);
}

/** A Z-order key: each bit halves the dimension that is then the coarsest for its prominence. */
function neighbourhood(
  dimensions: readonly Dimension[],
  coordinates: Coordinates,
  size: number,
): Float64Array {
  const keys = new Float64Array(size);
  const halvings = dimensions.map(() => 1);
  const coarseness = (at: number): number =>
    dimensions[at]!.role === 'option' ? 0 : dimensions[at]!.prominence / halvings[at]!;
  for (let bit = 0; bit < KEY_BITS && dimensions.length > 0; bit++) {
    const next = dimensions.reduce((best, _, at) => (coarseness(at) > coarseness(best) ? at : best), 0);
    const row = coordinates[next]!;
    // Just short of the full range, so that a coordinate of 1 stays in the top half.
    const parts = (halvings[next]! *= 2) * 0.999;
    for (let at = 0; at < size; at++) keys[at] = 2 * keys[at]! + ((row[at]! * parts) & 1);
  }
  return keys;
}

export function priorFor({ columns, size, everything }: IndexedCatalog): Prior {
  const dimensions = columns.map(toDimension);
  const sample = samplePreferences(dimensions);
  const coordinates = coordinatesOf(dimensions, everything);
  const byAppeal = orderBy(disfavour(sample, coordinates, size));
  const appealRanks = new Uint32Array(size);
  byAppeal.forEach((product, rank) => (appealRanks[product] = rank));
  return {
    dimensions,
    sample,
    byAppeal,
    appealRanks,
    byLikeness: orderBy(neighbourhood(dimensions, coordinates, size)),
  };
}
