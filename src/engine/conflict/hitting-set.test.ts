import fc from 'fast-check';
import { expect, test } from 'vitest';
import { popcount } from '../model/bitset';
import { smallestClash } from './hitting-set';

const ALL = 0xff;

test('finds a clash as small as trying every set of needs does', () => {
  const tallies = fc.array(
    fc.record({ mask: fc.integer({ min: 1, max: ALL }), products: fc.integer({ min: 1, max: 3 }) }),
    {
      maxLength: 40,
      size: 'max',
    },
  );
  fc.assert(
    fc.property(tallies, fc.constantFrom(1, 3), (list, enough) => {
      const clashes = (set) =>
        list.reduce((sum, { mask, products }) => sum + (mask & set ? 0 : products), 0) < enough;
      const sizes = Array.from({ length: ALL + 1 }, (_, set) => set)
        .filter(clashes)
        .map(popcount);
      const found = smallestClash(list, ALL, enough);
      expect([clashes(found), popcount(found)]).toEqual([true, Math.min(...sizes)]);
    }),
    { seed: 2, numRuns: 500 },
  );
});
