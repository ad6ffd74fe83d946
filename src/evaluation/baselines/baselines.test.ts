import { expect, test } from 'vitest';
import type { Action, Step } from '../../engine/model/actions';
import { catalogOf, series, variedCatalog } from '../catalog.fixture';
import type { ComparedMethod, ShownScreen } from '../method';
import { randomFor } from '../random';
import { titleFits } from '../shoppers/tradeoffs';
import { FILTER } from './baseline';
import { dynamicCritiquing } from './dynamic-critiquing';
import { FILTER_SETTINGS, filterAndSort } from './filter-and-sort';
import { incrementalCritiquing } from './incremental-critiquing';
import { maut } from './maut';
import { highest, withRepresentatives } from './shortlist';
import { unitCritiquing } from './unit-critiquing';

const PLAIN = {
  spacing: 'linear',
  mismatch: 1,
  surplus: 1,
  emphasis: 0,
  spread: 0,
  needPenalty: FILTER,
} as const;

/** Product n costs 1000 + n. */
const ladder = catalogOf({ price: series(200, (at) => 1000 + at) });
const from = (first: number, count: number, by = 1) => series(count, (at) => first + at * by);
const price = (direction: 'lower' | 'higher', product: number): Action => ({
  do: 'critique',
  product: `p${product}`,
  attribute: 'price',
  direction,
});

function after(method: ComparedMethod, opening: Step, ...reactions: Action[]): ShownScreen {
  const answer = method.begin();
  return reactions.reduce((_, reaction) => answer([reaction]), answer(opening));
}

test('filter and sort keeps a critique as a filter, and turns the page on a pick', () => {
  const method = filterAndSort(ladder, { ...FILTER_SETTINGS, sort: 'price' });
  expect(after(method, [], price('higher', 99)).products).toEqual(from(100, 13));
  expect(after(method, [], price('higher', 99), { do: 'pick', product: 'p100' }).products).toEqual(
    from(113, 13),
  );
});

test('the nearest misses follow when the matches run out', () => {
  const sizes = catalogOf({ screen: from(0, 200) });
  const { products } = after(unitCritiquing(sizes, PLAIN), [{ do: 'need', attribute: 'screen', min: 198 }]);
  expect(products).toEqual([198, 199, ...from(197, 11, -1)]);
});

test('unit critiquing shows the most similar products that satisfy the critique', () => {
  expect(after(unitCritiquing(ladder, PLAIN), [], price('lower', 100)).products).toEqual(from(99, 13, -1));
});

test('incremental critiquing remembers a critique that unit critiquing forgets', () => {
  const reactions: Action[] = [price('lower', 100), { do: 'pick', product: 'p99' }];
  expect(after(unitCritiquing(ladder, PLAIN), [], ...reactions).products[0]).toBe(100);
  expect(after(incrementalCritiquing(ladder, { ...PLAIN, beta: 0.75 }), [], ...reactions).products).toEqual(
    from(86, 13, -1),
  );
});

test('incremental critiquing forgets a critique that a later one contradicts', () => {
  const method = incrementalCritiquing(ladder, { ...PLAIN, beta: 0.75 });
  const { products } = after(method, [], price('lower', 50), price('higher', 150), {
    do: 'pick',
    product: 'p49',
  });
  expect(Math.min(...products)).toBeGreaterThan(150);
});

test('MAUT moves weight to what the pick improves, from what it compromises', () => {
  // Memory costs a little more than it is worth at equal weights, so the cheapest product is the top one.
  const catalog = catalogOf({
    price: series(100, (at) => 1000 + at),
    ram: series(100, (at) => (at < 95 ? at : 2 * at)),
  });
  const topAfterPick = (factor: number) => {
    const method = maut(catalog, { ...PLAIN, surplus: -1, factor, critiqueFactor: 1 });
    return after(method, [{ do: 'need', attribute: 'price', max: 1090 }], { do: 'pick', product: 'p12' })
      .products[0];
  };
  expect(topAfterPick(1)).toBe(13);
  expect(topAfterPick(2)).toBe(90);
});

const varied = variedCatalog(200);
const dynamic = dynamicCritiquing(varied, {
  ...PLAIN,
  mined: 200,
  support: 0.25,
  length: 3,
  groups: 4,
  examples: 3,
});

test('dynamic critiquing offers frequent compound critiques, the rarest first', () => {
  const display = after(dynamic, []);
  const fitting = display.groups.map((group) =>
    from(0, 200).filter((product) => titleFits(varied, display, group, product)),
  );
  const supports = fitting.map(({ length }) => length);
  expect(supports).toHaveLength(4);
  expect(supports).toEqual(supports.toSorted((a, b) => a - b));
  expect(supports[0]).toBeGreaterThanOrEqual(50);
  for (const [at, { terms, products }] of display.groups.entries()) {
    expect(terms.length).toBeGreaterThan(1);
    expect(fitting[at]).toEqual(expect.arrayContaining([...products]));
  }
});

test('a compound critique holds for the whole next screen', () => {
  const first = after(dynamic, []);
  const { products } = after(dynamic, [], { do: 'accept', category: 1 });
  expect(products.every((product) => titleFits(varied, first, first.groups[1]!, product))).toBe(true);
});

test('the highest scorers are those of a full sort', () => {
  const random = randomFor('test');
  const scores = Float64Array.from(series(500, () => Math.floor(100 * random())));
  expect(highest(scores, 13)).toEqual(
    from(0, 500)
      .sort((a, b) => scores[b]! - scores[a]!)
      .slice(0, 13),
  );
});

test('representatives stand for the clusters that the leaders leave out', () => {
  const cluster = (product: number) => Math.floor(product / 4);
  const chosen = withRepresentatives([0, 5], from(0, 52), (a, b) => +(cluster(a) !== cluster(b)));
  expect(chosen.map(cluster)).toEqual(from(0, 13));
});
