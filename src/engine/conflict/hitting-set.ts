import { popcount } from '../model/bitset';
import { CONFLICT } from '../model/tuning';

/** How many products miss exactly the requirements in `mask`. */
export interface MissCount {
  mask: number;
  products: number;
}

function survivors(tallies: readonly MissCount[], set: number): number {
  return tallies.reduce((total, { mask, products }) => total + (mask & set ? 0 : products), 0);
}

/**
 * A smallest subset of `all` that fewer than `enough` products meet: a minimum hitting set, by branch and
 * bound. It starts from a set with nothing to spare, which is the answer if the effort runs out.
 */
export function smallestClash(tallies: readonly MissCount[], all: number, enough: number): number {
  let best = all;
  for (let rest = all; rest !== 0; rest &= rest - 1) {
    const without = best & ~(rest & -rest);
    if (survivors(tallies, without) < enough) best = without;
  }

  let effort = CONFLICT.searchEffort;
  const search = (set: number, unhit: readonly MissCount[], tried: number): void => {
    // Any clash must rule out one of the nearest few products, so only their misses are worth trying.
    let options = 0;
    let products = 0;
    for (let at = 0; at < unhit.length && products < enough; at++) {
      options |= unhit[at]!.mask;
      products += unhit[at]!.products;
    }
    if (products < enough) return void (best = set);
    for (let rest = options & ~tried; rest !== 0; rest &= rest - 1) {
      if (popcount(set) + 1 >= popcount(best) || (effort -= unhit.length) < 0) return;
      const bit = rest & -rest;
      const left = unhit.filter(({ mask }) => (mask & bit) === 0);
      search(set | bit, left, tried | (options & (bit - 1)));
    }
  };
  search(
    0,
    tallies.toSorted((a, b) => popcount(a.mask) - popcount(b.mask)),
    0,
  );
  return best;
}
