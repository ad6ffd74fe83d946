import { expect, test } from 'vitest';
import { catalogOf, gridRows } from '../catalog.fixture';
import { indexCatalog } from '../model/indexed-catalog';
import { NO_PREFERENCES } from '../model/preferences';
import { withNeed, withWeight } from '../model/statements';
import { criteriaFor, utilities } from './utility';

test('formula 1 sums each weight times the value of the level', () => {
  const price = { codes: Uint32Array.of(0, 1, 2), weight: 5, values: Float64Array.of(1, 0.5, 0) };
  const memory = { codes: Uint32Array.of(0, 1, 1), weight: 2, values: Float64Array.of(0.25, 1) };
  // 5 × 1 + 2 × 0.25, then 5 × 0.5 + 2 × 1, then 5 × 0 + 2 × 1
  expect([...utilities([price, memory], [0, 1, 2])]).toEqual([5.5, 4.5, 2]);
});

test('an unstated attribute gets the default: better is better, with diminishing returns, and a blank is worst', () => {
  const catalog = indexCatalog(catalogOf([{ ram: 8 }, { ram: 16 }, { ram: 32 }, {}]));
  const [{ weight, values }] = criteriaFor(catalog, NO_PREFERENCES);
  // The positions are 0, 0.5 and 1, so p + p(1 − p) gives 0, 0.75 and 1. A guess uses 0.3 of the range,
  // times the 3 in 4 that list a value.
  expect(weight).toBe(3);
  expect([...values]).toEqual([0, 0.16875, 0.225, 0].map((value) => expect.closeTo(value)));
});

test('every value lies between 0 and 1, whatever the weight, and meeting a need is worth more than missing it', () => {
  const catalog = indexCatalog(catalogOf(gridRows()));
  for (const weight of [1, 2, 3, 4, 5]) {
    const needy = withNeed(NO_PREFERENCES, 'screen', { attribute: 'screen', min: 14, max: 14 });
    const preferences = catalog.columns.reduce(
      (some, { attribute }) => withWeight(some, attribute.key, weight),
      needy,
    );
    const criteria = criteriaFor(catalog, { ...preferences, anchor: 40 });
    expect(
      criteria.flatMap(({ values }) => [...values]).filter((value) => !(value >= 0 && value <= 1)),
    ).toEqual([]);
    const [small, wanted, large] = criteria[catalog.columns.indexOf(catalog.columnOf('screen'))].values;
    expect(wanted).toBeGreaterThan(Math.max(small, large));
  }
});
