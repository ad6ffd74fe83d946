import { expect, test } from 'vitest';
import { findInsights } from './insights';
import { FIRST, lighter, lighterThenChooses, SECOND, trailOf } from '../trails.fixture';

const cheaper = { do: 'critique', product: 'b', attribute: 'price', direction: 'lower' };
const terms = [
  { attribute: 'price', kind: 'compromised' },
  { attribute: 'weight', kind: 'improved' },
];
const takes = (terms) => ({ do: 'accept', terms, products: ['b', 'c'] });
const light = { attribute: 'weight', max: 1 };

function stuck(number, max) {
  const trail = trailOf(number, [[FIRST, { do: 'need', attribute: 'price', max }]]);
  trail.screens[1].unmet = [light, { attribute: 'price', max }];
  return trail;
}

const found = findInsights([
  trailOf(
    0,
    [
      [FIRST, cheaper],
      [SECOND, takes(terms)],
    ],
    { simulated: true },
  ),
  lighterThenChooses(1, 'h'),
  lighterThenChooses(2, 'k'),
  lighterThenChooses(3, 'k'),
  trailOf(4, [
    [FIRST, takes(terms.toReversed())],
    [FIRST, lighter('a')],
    [SECOND, { do: 'reset' }],
    [FIRST, lighter('b')],
  ]),
  stuck(5, 400),
  stuck(6, 500),
  stuck(7, 500),
]);

test('trails are counted, and so are the simulated among them', () => {
  expect(found).toMatchObject({ trails: 8, gaveUp: 5, simulated: 1 });
});

test('each critique has its count and its graph, which a start-over does not reach across', () => {
  expect(found.critiques).toMatchObject([
    {
      attribute: 'weight',
      direction: 'lower',
      trails: 4,
      graph: [
        { from: 'a', to: 'k', count: 2 },
        { from: 'a', to: 'h', count: 1 },
      ],
    },
    { attribute: 'price', trails: 1, graph: [] },
  ]);
});

test('tradeoffs are the same whatever the order of their terms', () => {
  expect(found.tradeoffs).toEqual([{ terms, trails: 2, gaveUp: 2 }]);
});

test('exits say what came last, and after how many steps', () => {
  expect(found.exits[0]).toEqual({ after: 'need', attribute: 'price', unmet: true, trails: 3, gaveUp: 3 });
  expect(found.bySteps.map(({ gaveUp }) => gaveUp)).toEqual([0, 3, 1, 0, 1]);
});

test('unmet needs are grouped by their attributes, with the commonest bounds', () => {
  expect(found.unmet).toEqual([
    {
      attributes: ['price', 'weight'],
      needs: [{ attribute: 'price', max: 500 }, light],
      trails: 3,
      gaveUp: 3,
    },
  ]);
});

test('no trails give empty lists', () => {
  expect(findInsights([])).toMatchObject({ trails: 0, critiques: [], bySteps: [], unmet: [] });
});
