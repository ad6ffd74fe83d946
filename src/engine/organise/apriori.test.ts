import fc from 'fast-check';
import { expect, test } from 'vitest';
import { bitsetOf, indicesOf } from '../model/bitset';
import { apriori } from './apriori';

const ITEMS = [0, 1, 2, 3, 4, 5, 6, 7];

function enumerate(transactions, minSupport, maxLength) {
  return Array.from({ length: 2 ** ITEMS.length }, (_, mask) => ITEMS.filter((item) => mask & (1 << item)))
    .filter((items) => items.length > 0 && items.length <= maxLength)
    .map((items) => {
      const cover = transactions.flatMap((held, at) =>
        items.every((item) => held.includes(item)) ? at : [],
      );
      return { items, cover, support: cover.length };
    })
    .filter(({ support }) => support >= minSupport);
}

const sorted = (itemsets) => itemsets.toSorted((a, b) => a.items.join().localeCompare(b.items.join()));

test('finds the same itemsets and covers as trying every subset', () => {
  const transactions = fc.array(fc.subarray(ITEMS), { maxLength: 100, size: 'max' });
  fc.assert(
    fc.property(
      transactions,
      fc.integer({ min: 1, max: 12 }),
      fc.integer({ min: 1, max: 8 }),
      (rows, support, length) => {
        const items = ITEMS.map((item) => bitsetOf(rows.length, (at) => rows[at].includes(item)));
        const mined = apriori(items, support, length).map((itemset) => ({
          ...itemset,
          cover: indicesOf(itemset.cover),
        }));
        expect(sorted(mined)).toEqual(sorted(enumerate(rows, support, length)));
      },
    ),
    { seed: 1, numRuns: 200 },
  );
});
