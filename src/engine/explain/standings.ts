// Where every product stands with the shopper, beyond the few that a screen shows.
import { has } from '../bitset';
import type { Cycle } from '../cycle';
import { criteriaOf } from '../ranking';
import { utilities } from '../utility';

export interface Standings {
  /** Per product, its utility less the costs of the needs that it misses. */
  scores: Float64Array;
  /** The top product, the other exact matches, then the near misses. What breaks a must is left out. */
  order: Uint32Array;
  /** How many at the head of `order` are exact matches. */
  matches: number;
}

const known = new WeakMap<Cycle, Standings>();

export function isMatch({ matching }: Cycle, product: number): boolean {
  return has(matching.exact, product);
}

export function isRuledOut({ matching }: Cycle, product: number): boolean {
  return !has(matching.permitted, product);
}

function rank(cycle: Cycle): Standings {
  const { shelf, layout } = cycle;
  const { criteria, costs } = criteriaOf(cycle);
  const scores = utilities([...criteria, ...costs], shelf.everything);
  const tiers = new Uint8Array(shelf.size).map((_, product) => (isMatch(cycle, product) ? 1 : 2));
  if (layout.top !== undefined) tiers[layout.top] = 0;
  const order = shelf.everything
    .filter((product) => !isRuledOut(cycle, product))
    .sort((a, b) => tiers[a]! - tiers[b]! || scores[b]! - scores[a]! || a - b);
  return { scores, order, matches: cycle.matching.matches };
}

export function standingsOf(cycle: Cycle): Standings {
  let standings = known.get(cycle);
  if (!standings) known.set(cycle, (standings = rank(cycle)));
  return standings;
}

export function rankedOf(cycle: Cycle, withNearMisses: boolean): Uint32Array {
  const { order, matches } = standingsOf(cycle);
  return withNearMisses ? order : order.subarray(0, matches);
}
