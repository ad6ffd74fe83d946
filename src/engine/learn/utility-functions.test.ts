import fc from 'fast-check';
import { expect, test } from 'vitest';
import { evaluateUtility } from './utility-functions';

const unit = fc.integer({ min: 0, max: 4 }).map((quarters) => quarters / 4);

test('evaluating dimensions in pairs gives the plain sum of bent lines', () => {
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
      evaluateUtility(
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
