import fc from 'fast-check';
import { expect, test } from 'vitest';
import { topScoring } from './top-scoring';

test('keeps the same products as sorting everything and skipping repeats of a model', () => {
  const rows = fc.array(fc.record({ score: fc.nat(20), model: fc.nat(6) }), { maxLength: 80, size: 'max' });
  fc.assert(
    fc.property(
      rows,
      fc.integer({ min: 1, max: 15 }),
      fc.integer({ min: 1, max: 4 }),
      (list, size, perModel) => {
        const products = list.map((_, product) => product);
        const models = Uint32Array.from(list, ({ model }) => model);
        const naive = products
          .toSorted((a, b) => list[b].score - list[a].score)
          .filter(
            (product, at, all) =>
              all.slice(0, at).filter((other) => models[other] === models[product]).length < perModel,
          )
          .slice(0, size);
        const found = topScoring(
          products,
          Float64Array.from(list, ({ score }) => score),
          { size, models, perModel },
        );
        expect(found.map(({ product }) => product)).toEqual(naive);
      },
    ),
    { seed: 3, numRuns: 300 },
  );
});
