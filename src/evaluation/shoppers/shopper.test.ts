import { expect, test } from 'vitest';
import { valuesOf } from '../../catalog/model/column';
import type { Need } from '../../engine/model/screen';
import { series, variedCatalog } from '../catalog.fixture';
import { surveyMarket } from './market';
import { productMeets } from './needs';
import { createShopper, type Shopper, SHOPPER_KINDS, type ShopperKind } from './shopper';

const catalog = variedCatalog(300);
const market = surveyMarket(catalog);
const crowd = (kind: ShopperKind, size = 60) =>
  series(size, (number) => createShopper(market, kind, number, 1));
const needsOf = ({ opening }: Shopper) => opening as readonly Need[];
const meetsAll = (product: number, needs: readonly Need[]) =>
  needs.every((need) => productMeets(catalog, product, need));
const screen = { products: series(13, (product) => product), groups: [], needs: [] };

test.each(SHOPPER_KINDS.filter((kind) => kind !== 'conflicted'))(
  'a third each of %s shoppers open with 0, 1 and 3 needs that their best product meets',
  (kind) => {
    const shoppers = crowd(kind);
    expect(shoppers.map(({ opening }) => opening.length)).toEqual(series(20, () => [0, 1, 3]).flat());
    expect(shoppers.every((shopper) => meetsAll(shopper.best, needsOf(shopper)))).toBe(true);
  },
);

test.each(SHOPPER_KINDS)('%s shoppers like nothing more than their best product', (kind) => {
  for (const { best, regret } of crowd(kind, 12)) {
    expect(regret(best)).toBe(0);
    expect(Math.min(...series(300, regret))).toBe(0);
  }
});

test.each(SHOPPER_KINDS)('%s shoppers never critique an unknown value', (kind) => {
  const critiques = crowd(kind)
    .map(({ react }) => react(screen, [])!)
    .filter((action) => action.do === 'critique');
  for (const { product, attribute } of critiques) {
    expect(valuesOf(catalog.columns, catalog.ids.indexOf(product))).toHaveProperty(attribute);
  }
});

test('about half of the reactions are critiques, and they point towards the best product', () => {
  const towardsBest = crowd('target', 200).flatMap(({ react, best }) => {
    const action = react(screen, [])!;
    if (action.do !== 'critique') return [];
    const { codes } = catalog.columns.find(({ attribute }) => attribute.key === action.attribute)!;
    const gap = codes[best]! - codes[catalog.ids.indexOf(action.product)]!;
    return [{ higher: gap > 0, lower: gap < 0, different: gap !== 0 }[action.direction]];
  });
  expect(towardsBest.length).toBeGreaterThan(75);
  expect(towardsBest.length).toBeLessThan(125);
  expect(towardsBest).not.toContain(false);
});

test('conflicted shoppers open with needs that can each be met, but not together', () => {
  const anyMeets = (needs: readonly Need[]) => catalog.ids.some((_, product) => meetsAll(product, needs));
  for (const needs of crowd('conflicted').map(needsOf)) {
    expect(anyMeets(needs)).toBe(false);
    expect(needs.every((need) => anyMeets([need]))).toBe(true);
  }
});

test('with no tradeoff on offer, a conflicted shopper relaxes a need so that its best product meets it', () => {
  for (const shopper of crowd('conflicted', 20)) {
    const action = shopper.react({ ...screen, needs: needsOf(shopper) }, [])!;
    expect(action.do === 'need' && productMeets(catalog, shopper.best, action)).toBe(true);
  }
});

test('a conflicted shopper takes the tradeoff that keeps the need it minds most', () => {
  for (const shopper of crowd('conflicted', 20)) {
    const needs = needsOf(shopper);
    const [most, least] = [needs[0]!.attribute, needs.at(-1)!.attribute];
    const group = (kept: string, lost: string, product: number) => ({
      terms: [
        { attribute: kept, kind: 'satisfied' },
        { attribute: lost, kind: 'unsatisfied' },
      ] as const,
      products: [product],
    });
    const groups = [group(least, most, 1), group(most, least, 2)];
    expect(shopper.react({ ...screen, groups, needs }, [])).toEqual({ do: 'accept', category: 1 });
  }
});

test('shoppers sometimes drop a need that they do not hold', () => {
  const needs = [{ attribute: 'price', max: 1 }];
  const reactions = crowd('utility').map(({ react }) => react({ ...screen, needs }, []));
  expect(reactions).toContainEqual({ do: 'drop', attribute: 'price' });
  expect(reactions).toContainEqual(expect.objectContaining({ do: 'pick' }));
});

test('erratic shoppers pass over their best product far more often than steady ones', () => {
  const misses = (kind: ShopperKind) =>
    crowd(kind, 120).filter(({ react, best, regret }) => {
      const poor = series(300, (product) => product)
        .filter((product) => regret(product) > 0.8)
        .slice(0, 12);
      const action = react({ ...screen, products: [...poor, best] }, [])!;
      return action.do !== 'pick' || action.product !== catalog.ids[best];
    }).length;
  expect(misses('erratic')).toBeGreaterThan(misses('utility') + 30);
});
