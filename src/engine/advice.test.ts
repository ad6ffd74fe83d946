// Advice that a shop assistant would stand by, beyond what is merely true.
import { readFileSync } from 'node:fs';
import { quantile } from 'simple-statistics';
import { expect, test } from 'vitest';
import { valuesOf } from '../catalog/column';
import { readCatalog } from '../catalog/read';
import { createAdvisor } from './advisor';
import { need, onScreen, pick } from './catalog.fixture';
import { standingsOf } from './explain/standings';

const { catalog } = await readCatalog(readFileSync('public/sample-laptops.csv'), 'sample.csv');
const advisor = createAdvisor(catalog);
const rows = catalog.ids.map((_, at) => valuesOf(catalog.columns, at));

const BUDGETS = [700, 900, 1200, 1600, 2500];
const utmost = (attribute) => ({ do: 'weigh', attribute, importance: 5 });
const visits = BUDGETS.flatMap((max) => {
  const stated = [[need('price', { max })]];
  return [stated, ...onScreen(advisor.screen(stated)).map((product) => [...stated, [pick(product)]])];
});

test.each([
  ['weight', -1],
  ['gpu', 1],
  ['cpu', 1],
  ['batteryLife', 1],
])('where %s matters most, the top product is in the best fifth of the budget for it', (attribute, sign) => {
  for (const max of BUDGETS) {
    const { top } = advisor.screen([[need('price', { max }), utmost(attribute)]]);
    const field = rows.flatMap((row) => (row.price <= max && attribute in row ? sign * row[attribute] : []));
    expect(sign * top.values[attribute]).toBeGreaterThanOrEqual(quantile(field, 0.8));
  }
});

test.each([
  [need('price', { max: 900 }), need('gpu', { min: 116 }), need('weight', { max: 1.8 })],
  [need('price', { max: 600 }), need('gpu', { min: 150 })],
  [need('price', { max: 500 }), need('ram', { min: 64 })],
  [need('price', { max: 700 }), need('weight', { max: 1 }), need('ram', { min: 32 })],
])('each way out of a conflict has a group that shows where it leads (%#)', (...needs) => {
  const { clash, groups } = advisor.screen([needs]);
  const givenUp = groups.map(({ products }) => products[0].missed.join());
  const ways = clash.waysOut.map(({ relaxed }) => relaxed.map(({ attribute }) => attribute).join());
  expect(ways.length).toBeGreaterThan(1);
  expect(givenUp).toEqual(expect.arrayContaining(ways));
});

test('a need that matters most is missed by less', () => {
  const needs = [need('price', { max: 1000 }), need('gpu', { min: 170 })];
  const slowest = (step) => Math.min(...onScreen(advisor.screen([step])).map(({ values }) => values.gpu));
  expect(slowest([...needs, utmost('gpu')])).toBeGreaterThan(2 * slowest(needs));
});

test('no title calls products cheaper that cost clearly more than the top one, or the reverse', () => {
  const sides = visits.flatMap((visit) => {
    const { top, groups } = advisor.screen(visit);
    return groups.flatMap(({ terms, products, against }) => {
      const term = terms.find(({ attribute }) => attribute === 'price');
      if (!term || against === 'many') return [];
      const sign = term.kind === 'improved' ? 1 : -1;
      return products.map(({ values }) => sign * Math.log(values.price / top.values.price));
    });
  });
  expect(sides.length).toBeGreaterThan(100);
  expect(Math.max(...sides)).toBeLessThan(0.06);
});

test('a group leads with its best product', () => {
  for (const visit of visits) {
    const cycle = advisor.cycle(visit);
    const { scores } = standingsOf(cycle);
    for (const { shown } of cycle.layout.sections) {
      expect(scores[shown[0]]).toBeCloseTo(Math.max(...shown.map((product) => scores[product])));
    }
  }
});
