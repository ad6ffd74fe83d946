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

function rank(cycle: Cycle): FullRanking {
  const { catalog, preferences, matching, layout } = cycle;
  const scores = scoringFor(catalog, preferences, statedOf(matching)).scoresOf(catalog.everything);
  const [top, matches, nearMisses]: [number[], number[], number[]] = [[], [], []];
  for (let product = 0; product < catalog.size; product++) {
    if (breaksMust(cycle, product)) continue;
    (product === layout.top ? top : isMatch(cycle, product) ? matches : nearMisses).push(product);
  }
  for (const products of [matches, nearMisses]) products.sort((a, b) => scores[b]! - scores[a]!);
  const order = new Uint32Array(top.concat(matches, nearMisses));
  return { scores, order, matches: matching.matches };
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
