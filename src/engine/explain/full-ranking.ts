// The rank of every product, beyond the few that a screen shows.
import type { Cycle } from '../cycle';
import { statedOf } from '../match/matching';
import { has } from '../model/bitset';
import { type Scoring, scoringFor } from '../rank/scoring';

export interface FullRanking {
  /** Per product, its utility less the costs of the needs that it misses. */
  scores: Float64Array;
  /** The top product, the other exact matches, then the near misses. What breaks a must is left out. */
  order: Uint32Array;
  /** How many at the head of `order` are exact matches. */
  matches: number;
}

const known = new WeakMap<Cycle, FullRanking>();

export function isMatch({ matching }: Cycle, product: number): boolean {
  return has(matching.exact, product);
}

export function breaksMust({ matching }: Cycle, product: number): boolean {
  return !has(matching.permitted, product);
}

/**
 * Highest score first, and ties as they came. Sorting bare numbers and then looking each product's place up is
 * several times as fast as sorting products with a comparison.
 */
function byScore(products: readonly number[], scores: Float64Array): Uint32Array {
  const sorted = new Float64Array(products.length);
  for (let at = 0; at < sorted.length; at++) sorted[at] = -scores[products[at]!]!;
  sorted.sort();
  const order = new Uint32Array(sorted.length);
  const ties = new Uint32Array(sorted.length);
  for (const product of products) {
    const key = -scores[product]!;
    let low = 0;
    for (let high = sorted.length; low < high;) {
      const middle = (low + high) >>> 1;
      if (sorted[middle]! < key) low = middle + 1;
      else high = middle;
    }
    order[low + ties[low]!++] = product;
  }
  return order;
}

function rank(cycle: Cycle): FullRanking {
  const { catalog, preferences, matching, layout } = cycle;
  const scores = scoringFor(catalog, preferences, statedOf(matching)).scoresOf(catalog.everything);
  const tiers: number[][] = [[], [], []];
  for (let product = 0; product < catalog.size; product++) {
    if (breaksMust(cycle, product)) continue;
    tiers[product === layout.top ? 0 : isMatch(cycle, product) ? 1 : 2]!.push(product);
  }
  const order = new Uint32Array(tiers.reduce((sum, tier) => sum + tier.length, 0));
  let filled = 0;
  for (const tier of tiers) {
    order.set(byScore(tier, scores), filled);
    filled += tier.length;
  }
  return { scores, order, matches: cycle.matching.matches };
}

/** The criteria without likeness to the product last reacted to, which can count a gain as a fault. */
export function scoringWithoutLikeness({ catalog, preferences, matching }: Cycle): Scoring {
  return scoringFor(catalog, { ...preferences, anchor: undefined }, statedOf(matching));
}

export function fullRankingOf(cycle: Cycle): FullRanking {
  let ranking = known.get(cycle);
  if (!ranking) known.set(cycle, (ranking = rank(cycle)));
  return ranking;
}

export function rankedOf(cycle: Cycle, withNearMisses: boolean): Uint32Array {
  const { order, matches } = fullRankingOf(cycle);
  return withNearMisses ? order : order.subarray(0, matches);
}
