import { readFileSync } from 'node:fs';
import Papa from 'papaparse';
import { describe, expect, it } from 'vitest';
import { dataPath, hasRealData } from '../catalog/real-data.fixture';
import { attributesOf, readBytes, valuesFor } from './reading.fixture';

type Row = Record<string, string>;

const amount = (cell = ''): number => parseFloat(cell.replace(/^\D+|,/g, ''));
const gigabytes = (cell = ''): number =>
  [...cell.matchAll(/([\d.]+) ?([GT])B/g)].reduce(
    (sum, [, size, unit]) => sum + Number(size) * (unit === 'T' ? 1000 : 1),
    0,
  ) || NaN;

/** What each file's raw cells state, by code written for that file alone. NaN where they state nothing. */
const STATED: Record<string, (row: Row) => Record<string, number>> = {
  'bestbuy-2023': (row) => ({
    price: amount(row.Price),
    ram: amount(row['System Memory (RAM)']),
    storage: amount(row['Total Storage Capacity']!.replace('1024', '1000').replace('2048', '2000')),
    screen: amount(row['Screen Size']),
    weight: amount(row['Product Weight']) * (row['Product Weight']!.includes('ounces') ? 0.02835 : 0.4536),
    batteryLife: amount(row['Battery Life (up to)']),
    rating: amount(row.Stars),
  }),
  'kaggle-2017': (row) => ({
    price: amount(row.Price_euros),
    ram: amount(row.Ram),
    storage: gigabytes(row.Memory),
    screen: amount(row.Inches),
    weight: amount(row.Weight),
  }),
  'pccomponentes-2023': (row) => ({
    price: amount(row['Final Price']),
    ram: amount(row.RAM),
    storage: amount(row.Storage),
    screen: amount(row.Screen),
  }),
  'smartprix-2024': (row) => ({
    price: amount(row.price),
    ram: row.rom_memory!.includes('RAM') ? gigabytes(row.rom_memory) : NaN,
    storage: gigabytes(row.internal_memory),
    screen: amount(row.screen_size),
    weight: row.weight!.includes('Warranty')
      ? NaN
      : amount(row.weight) / (row.weight!.includes('kg') ? 1 : 1000),
  }),
};

describe.skipIf(!hasRealData)('real catalogs', () => {
  it.each(Object.keys(STATED))(
    '%s is read as its cells state, or the difference is reported',
    async (file) => {
      const bytes = readFileSync(dataPath(`catalogs/laptops-${file}.csv`));
      const rows = Papa.parse<Row>(bytes.toString(), { header: true, skipEmptyLines: true }).data;
      const { products, skipped, problems } = await readBytes(bytes);
      expect(products.length + skipped.length).toBe(rows.length);
      expect(new Set(products.map(({ id }) => id)).size).toBe(products.length);
      expect(products.filter(({ values }) => values.cpu).length / products.length).toBeGreaterThan(0.99);

      const checks = products.flatMap(({ row, values }) =>
        Object.entries(STATED[file]!(rows[row - 2]!))
          .filter(([, stated]) => !Number.isNaN(stated))
          .map(([key, stated]) => ({ row, key, stated, read: values[key] as number })),
      );
      const differing = checks.filter(({ stated, read }) => !(Math.abs(read - stated) < 0.006));
      expect(differing.filter(({ row }) => !problems.some((problem) => problem.row === row))).toEqual([]);
      expect(differing.length / checks.length).toBeLessThan(0.01);
    },
  );

  it.each([
    ['catalogs/cameras.csv', 1038, 'cameras', ['price', 'weight', 'year', 'brand']],
    ['catalogs/cars.csv', 1276, 'cars', ['price', 'power', 'fuelEconomy', 'fuelType', 'brand']],
    ['feeds/shopify-bicycles.csv', 1399, 'products', ['price', 'weight', 'productType', 'color']],
    ['feeds/woocommerce-sample.csv', 24, 'products', ['price', 'category', 'color']],
    ['feeds/google-merchant.xml', 612, 'products', ['price', 'brand']],
    ['feeds/google-merchant.tsv', 160, 'products', ['price', 'size', 'category']],
  ])('%s accounts for its %i rows as %s with a handful of attributes', async (file, rows, noun, keys) => {
    const read = await readBytes(readFileSync(dataPath(file)));
    // A variation for any size is one row, and a product for each size.
    expect(new Set(read.rows).size + read.skipped.length).toBe(rows);
    expect(new Set(read.catalog.ids).size).toBe(read.products.length);
    expect(read.catalog.noun.many).toBe(noun);
    expect(Object.keys(attributesOf(read))).toEqual(expect.arrayContaining(keys));
    expect(read.catalog.columns.length).toBeLessThan(15);
    expect(valuesFor('price', read)).not.toContain(undefined);
    expect(read.catalog.names.join()).not.toMatch(/&(?:quot|amp);/);
  });

  it('give no thin ThinkPad a Radeon RX card', async () => {
    const { products } = await readBytes(readFileSync(dataPath('catalogs/laptops-bestbuy-2023.csv')));
    const thin = products.filter(({ name }) => /ThinkPad [XZ]13/.test(name));
    expect(thin.length).toBeGreaterThan(3);
    expect(thin.filter(({ details }) => details.gpu?.includes('RX'))).toEqual([]);
  });
});

describe('the sample catalog', () => {
  it('reads without a skipped row or a problem', async () => {
    const { skipped, problems } = await readBytes(
      readFileSync(new URL('../../public/sample-laptops.csv', import.meta.url)),
    );
    expect([...skipped, ...problems]).toEqual([]);
  });
});
