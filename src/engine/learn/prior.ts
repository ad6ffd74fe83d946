import { NO_PREFERENCES } from '../model/preferences';
import type { Shelf } from '../model/indexed-catalog';
import { appraise } from './utility-functions';
import { sampleTastes, type Tastes, toCrowd } from './sampled-preferences';
import { read, type Readings, toTrait, type Trait } from './dimensions';

/** What the learner works out about a catalog before any shopper comes. */
export interface Prior {
  traits: Trait[];
  tastes: Tastes;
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
function disfavour(tastes: Tastes, readings: Readings, size: number): Float64Array {
  const crowd = toCrowd(tastes, NO_PREFERENCES);
  const least = new Float64Array(size).fill(1);
  const utilities = new Float64Array(size);
  for (let judge = 0; judge < JUDGES; judge++) {
    appraise(crowd, judge, readings, utilities);
    let best = -Infinity;
    for (let at = 0; at < size; at++) if (utilities[at]! > best) best = utilities[at]!;
    for (let at = 0; at < size; at++)
      if (best - utilities[at]! < least[at]!) least[at] = best - utilities[at]!;
  }
  // Every favourite is at distance 0, so the last judge breaks ties, and not the order of the rows.
  return least.map((distance, at) => (0.99 * distance + 0.001 * (2 - utilities[at]!)) * 2 ** KEY_BITS);
}

/** A Z-order key: each bit halves the trait that is then the coarsest for its prominence. */
function neighbourhood(traits: readonly Trait[], readings: Readings, size: number): Float64Array {
  const keys = new Float64Array(size);
  const halvings = traits.map(() => 1);
  const coarseness = (at: number): number =>
    traits[at]!.role === 'option' ? 0 : traits[at]!.prominence / halvings[at]!;
  for (let bit = 0; bit < KEY_BITS && traits.length > 0; bit++) {
    const next = traits.reduce((best, _, at) => (coarseness(at) > coarseness(best) ? at : best), 0);
    const column = readings[next]!;
    // Just short of the full range, so that a reading of 1 stays in the top half.
    const parts = (halvings[next]! *= 2) * 0.999;
    for (let at = 0; at < size; at++) keys[at] = 2 * keys[at]! + ((column[at]! * parts) & 1);
  }
  return keys;
}

export function priorFor({ scales, size, everything }: Shelf): Prior {
  const traits = scales.map(toTrait);
  const tastes = sampleTastes(traits);
  const readings = read(traits, everything);
  const byAppeal = orderBy(disfavour(tastes, readings, size));
  const appealRanks = new Uint32Array(size);
  byAppeal.forEach((product, rank) => (appealRanks[product] = rank));
  return {
    traits,
    tastes,
    byAppeal,
    appealRanks,
    byLikeness: orderBy(neighbourhood(traits, readings, size)),
  };
}
