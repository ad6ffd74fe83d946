import { expect, test } from 'vitest';
import { catalogOf, series, variedCatalog } from '../catalog.fixture';
import { type ComparedMethod, PLACES_ON_SCREEN } from '../method';
import { type Shopper, SHOPPER_KINDS } from '../shoppers/shopper';
import { METHOD_KEYS, METHODS } from './methods';
import { runSimulation, runVisit } from './simulation';

/** Elimination is held out: no setting of any method may be chosen by how that kind fares. */
const TUNING_KINDS = SHOPPER_KINDS.filter((kind) => kind !== 'elimination');

const catalog = variedCatalog(200);
const plan = { kinds: SHOPPER_KINDS, shoppers: 6, seed: 1 };

const twins = catalogOf({ price: [100, 200, 300, 300] });
const wantsLast: Shopper = {
  best: 3,
  regret: () => 0.5,
  opening: [],
  react: () => ({ do: 'pick', product: 'p0' }),
};

/** Shows these screens in turn, and then the last for ever. */
function scripted(...screens: number[][]): ComparedMethod {
  const next = () => (screens.length > 1 ? screens.shift()! : screens[0]!);
  return {
    key: 'scripted',
    label: 'Scripted',
    begin: () => () => ({ products: next(), groups: [], needs: [] }),
  };
}

test('the best product on the first screen takes no steps', () => {
  expect(runVisit(twins, scripted([0, 3]), wantsLast)).toEqual({ steps: 0, arrived: true, regrets: [0.5] });
});

test('a product with equal values ends the visit too', () => {
  expect(runVisit(twins, scripted([0], [1], [2]), wantsLast)).toMatchObject({ steps: 2, arrived: true });
});

test('a visit that never arrives counts as 30 steps', () => {
  expect(runVisit(twins, scripted([0]), wantsLast)).toMatchObject({ steps: 30, arrived: false });
});

test('no method may show more than 13 products', () => {
  expect(() => runVisit(twins, scripted(series(14, () => 0)), wantsLast)).toThrow(/showed 14 products/);
});

test('the seed decides every result, whatever else runs', () => {
  const all = METHOD_KEYS.map((key) => METHODS[key](catalog));
  const { runs } = runSimulation(catalog, all, plan);
  expect(runSimulation(catalog, all.toReversed(), plan).runs.toReversed()).toEqual(runs);
  const alone = (seed: number) =>
    runSimulation(catalog, all.slice(-1), { ...plan, kinds: ['erratic'], seed }).runs[0]!.results[0];
  expect(alone(1)).toEqual(runs.at(-1)!.results.at(-1));
  expect(alone(2)).not.toEqual(alone(1));
});

test.each(['filter', 'unit', 'dynamic', 'incremental', 'maut'] as const)(
  'the %s baseline fills every place and never shows a product twice',
  (key) => {
    const method = METHODS[key](catalog);
    const begin: ComparedMethod['begin'] = () => {
      const answer = method.begin();
      const seen = new Set<number>();
      return (step) => {
        const display = answer(step);
        const expected = Math.min(catalog.ids.length, seen.size + PLACES_ON_SCREEN);
        for (const product of display.products) seen.add(product);
        expect(seen.size).toBe(expected);
        return display;
      };
    };
    runSimulation(catalog, [{ ...method, begin }], { ...plan, kinds: TUNING_KINDS, shoppers: 15 });
  },
);

test.each([
  { price: [100] },
  { brand: series(40, (at) => `Brand ${at}`) },
  { ram: series(40, (at) => (at % 2 ? at : undefined)) },
])('every kind can shop in a catalog with one attribute (%#)', (values) => {
  const bare = catalogOf(values);
  const { runs } = runSimulation(bare, [METHODS.dynamic(bare), METHODS.maut(bare)], plan);
  const results = runs.flatMap((run) => run.results.flat());
  expect(results.every(({ arrived, regrets }) => arrived && regrets.every(Number.isFinite))).toBe(true);
});
