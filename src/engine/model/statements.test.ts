import { expect, test } from 'vitest';
import { createAdvisor } from '../advisor';
import { catalogOf, gridRows, need } from '../catalog.fixture';
import { afterAction, changedNeeds, NO_STATEMENTS } from './statements';

test('following the actions without a catalog gives the needs and weights that the screen states', () => {
  const actions = [
    need('cpu', { min: 100 }),
    { do: 'reset' },
    need('price', { max: 900 }),
    need('ram', { min: 16 }),
    need('weight', { max: 2 }),
    need('price', { max: 1200, must: true }),
    { do: 'drop', attribute: 'weight' },
    { do: 'weigh', attribute: 'ram', importance: 5 },
  ];
  const { stated } = createAdvisor(catalogOf(gridRows())).screen(actions.map((action) => [action]));
  expect(actions.reduce(afterAction, NO_STATEMENTS)).toEqual({ needs: stated.needs, weights: { ram: 5 } });
});

test('a need has changed only when it asks for something else', () => {
  const price = { attribute: 'price', min: 1, max: 2 };
  const from = { needs: [price, { attribute: 'brand', oneOf: ['HP'] }] };
  const to = {
    needs: [
      { max: 2, must: false, ...price },
      { attribute: 'brand', oneOf: ['Acer'] },
      { attribute: 'ram', min: 8 },
    ],
  };
  expect(changedNeeds(from, to)).toEqual(['brand', 'ram']);
});
