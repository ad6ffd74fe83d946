// The scores that the name of a part, such as a processor, stands for in one catalog.
import type { Range } from '../../catalog/model/range';
import type { Column } from '../../catalog/model/types';
import type { PartTier } from '../../profiles/words/shopper-words';
import { countsNamed, quantile } from '../columns/counts';

/** A family starts above this slowest share of it, which is old enough to lose to a new part of the tier below. */
const OLD_SHARE = 0.2;
/** Where a shop sells many old ones, that is not enough, and this share of the middle one's score is the floor. */
const FAR_BEHIND = 0.7;
/** Of the parts that only share a word in their names, just the very slowest are left out. */
const SLOWEST_SHARE = 0.05;

/** From the score that counts as such a part to the best that one has. */
export function scoresOfTier({ name, score, isFamily, floor }: PartTier, column: Column): Range {
  if (floor !== undefined) return [floor, score];
  const counts = countsNamed(column, (other) => (isFamily ? other.startsWith(name) : other === name));
  const at = (share: number): number | undefined => quantile(column, share, counts);
  const best = at(1);
  if (best === undefined) return [score, score];
  return [isFamily ? Math.max(at(OLD_SHARE)!, Math.floor(at(0.5)! * FAR_BEHIND)) : at(0)!, best];
}

/** The same for all the parts whose names match. Undefined if the catalog has none. */
export function scoresOfMatching(names: RegExp, column: Column): Range | undefined {
  const counts = countsNamed(column, (name) => names.test(name));
  const best = quantile(column, 1, counts);
  return best === undefined ? undefined : [quantile(column, SLOWEST_SHARE, counts)!, best];
}
