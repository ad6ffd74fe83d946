import fc from 'fast-check';
import { expect, test } from 'vitest';
import { evaluate } from './utility-functions';
import { bestOf, resample } from './sampling';

const unit = fc.integer({ min: 0, max: 4 }).map((quarters) => quarters / 4);

test('appraising dimensions in pairs gives the plain sum of bent lines', () => {
  const dimension = fc.record({
    role: fc.constantFrom('directed', 'idealPoint', 'option'),
    slope: unit,
    bend: unit,
    point: unit,
    coordinates: fc.array(unit, { minLength: 5, maxLength: 5 }),
  });
  fc.assert(
    fc.property(fc.array(dimension, { maxLength: 9 }), (dimensions) => {
      const column = (field) => Float64Array.from(dimensions, (one) => one[field]);
      const functions = {
        size: 1,
        dimensions,
        slopes: column('slope'),
        bends: column('bend'),
        points: column('point'),
      };
      const found = new Float64Array(5).fill(9);
      evaluate(
        functions,
        0,
        dimensions.map(({ coordinates }) => Float64Array.from(coordinates)),
        found,
      );
      const valueOf = ({ role, slope, bend, point, coordinates }, at) =>
        role === 'option'
          ? -bend * (coordinates[at] !== point)
          : slope * coordinates[at] - bend * Math.abs(coordinates[at] - point);
      expect([...found]).toEqual(
        [0, 1, 2, 3, 4].map((at) =>
          expect.closeTo(dimensions.reduce((sum, one) => sum + valueOf(one, at), 0)),
        ),
      );
    }),
    { seed: 6 },
  );
});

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
