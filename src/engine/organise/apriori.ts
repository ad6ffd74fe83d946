// Apriori (Agrawal, Imielinski and Swami, 1993), with each item held as the bitset of its transactions.
//
// With a = {0,1,2}, b = {0,1}, c = {2} and a support of 2: level one keeps a and b, and level two joins
// them into ab = {0,1}. Nothing with c is ever tried, since a superset of a rare set is rare.
import { type Bitset, count, countShared, intersect } from '../model/bitset';

export interface Itemset {
  /** Ascending indices into the items. */
  items: readonly number[];
  /** The transactions that hold all of the items. */
  cover: Bitset;
  support: number;
}

/** Joins one itemset with its later siblings, which share all but their last item with it. */
function extend(siblings: readonly Itemset[], first: number, minSupport: number): Itemset[] {
  const left = siblings[first]!;
  const children: Itemset[] = [];
  for (let second = first + 1; second < siblings.length; second++) {
    const right = siblings[second]!;
    const support = countShared(left.cover, right.cover);
    if (support < minSupport) continue;
    const items = left.items.slice();
    items.push(right.items[right.items.length - 1]!);
    children.push({ items, cover: intersect(left.cover, right.cover), support });
  }
  return children;
}

/** Every set of up to `maxLength` items that at least `minSupport` transactions hold, shortest first. */
export function apriori(items: readonly Bitset[], minSupport: number, maxLength: number): Itemset[] {
  const singles = items
    .map((cover, item): Itemset => ({ items: [item], cover, support: count(cover) }))
    .filter(({ support }) => support >= minSupport);
  const frequent = [...singles];
  let families = [singles];
  for (let length = 2; length <= maxLength && families.length > 0; length++) {
    const next: Itemset[][] = [];
    for (const siblings of families) {
      for (let first = 0; first < siblings.length - 1; first++) {
        const children = extend(siblings, first, minSupport);
        frequent.push(...children);
        if (children.length > 1) next.push(children);
      }
    }
    families = next;
  }
  return frequent;
}
