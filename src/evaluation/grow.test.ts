import { sampleCorrelation } from 'simple-statistics';
import { expect, test } from 'vitest';
import { valuesOf } from '../catalog/model/column';
import { catalogOf, series, variedCatalog } from './catalog.fixture';
import { growCatalog } from './grow';

const real = variedCatalog(100);
const grown = growCatalog(real, 3000, 1);
const products = series(3000, (product) => valuesOf(grown.columns, product));

test('a grown catalog starts with the real products', () => {
  expect(grown.ids.slice(0, 100)).toEqual(real.ids);
  expect(products.slice(0, 100)).toEqual(series(100, (product) => valuesOf(real.columns, product)));
});

test('every product has an id and values of its own, and a name', () => {
  expect(new Set(grown.ids).size).toBe(3000);
  expect(new Set(products.map((values) => JSON.stringify(values))).size).toBe(3000);
  expect(grown.names.filter(Boolean)).toHaveLength(3000);
});

test('new products come as several configurations of new models', () => {
  expect(new Set(grown.models).size).toBeGreaterThan(500);
  expect(new Set(grown.models).size).toBeLessThan(1500);
});

test('more memory still costs more', () => {
  const [ram, price] = ['ram', 'price'].map((key) => products.map((values) => values[key] as number));
  expect(sampleCorrelation(ram!, price!)).toBeGreaterThan(0.5);
});

test('the seed decides the catalog', () => {
  expect(growCatalog(real, 300, 1)).toEqual(growCatalog(real, 300, 1));
  expect(growCatalog(real, 300, 2)).not.toEqual(growCatalog(real, 300, 1));
});

test('a catalog with nothing to vary is refused', () => {
  expect(() => growCatalog(catalogOf({ brand: ['Ash', 'Birch'] }), 10, 1)).toThrow(/varies too little/);
});
