import fc from 'fast-check';
import { expect, test } from 'vitest';
import { bestOf, resample } from './sampling';

const unit = fc.integer({ min: 0, max: 4 }).map((quarters) => quarters / 4);

test('selecting the best keeps what a stable sort would', () => {
  fc.assert(
    fc.property(
      fc.array(unit, { maxLength: 60, size: 'max' }),
      fc.integer({ min: 1, max: 30 }),
      (scores, size) => {
        const items = [...scores.keys()];
        const sorted = items.toSorted((a, b) => scores[b] - scores[a]).slice(0, size);
        expect(bestOf(items, Float64Array.from(scores), size)).toEqual(sorted.sort((a, b) => a - b));
      },
    ),
    { seed: 7 },
  );
});

test('resampling gives each index its share of the weight, to the nearest draw', () => {
  expect([...resample(Float64Array.of(6, 0, 0.01, 2), 4)]).toEqual([
    [0, 0.75],
    [3, 0.25],
  ]);
});
