import { expect, test } from 'vitest';
import { readLines } from '../../profiles/reading.fixture';
import { searchWithSkus } from './skus';

const { catalog: plain } = await readLines(
  'Name,Price,Processor,RAM',
  'Dell Latitude 5540,900,Core i5-1335U,16 GB',
  'Acer Swift 3,700,Core i5-1235U,8 GB',
  'HP Envy 13,800,Core i7-1355U,16 GB',
  'Asus Zenbook 14,950,Core i7-1355U,16 GB',
  'Lenovo Yoga 7,850,Core i5-1335U,8 GB',
  'MSI Modern 15,600,Core i3-1215U,8 GB',
);
const catalog = { ...plain, skus: ['NX.1-10', '5540', 'NX.11-0', 'НБ-2041/Ч', undefined, '554012'] };

test.each([
  ['5540', [1, 0, 5]],
  ['NX.11-0', [2, 0]],
  [' nx.1-10 ', [0, 2]],
  ['нб 2041 ч', [3]],
  ['нб-20', [3]],
  ['НБ-2042/Ч', []],
  ['yoga', [4]],
  ['nx', []],
  ['-', []],
  ['', []],
])('"%s" finds the products %j', (text, products) => {
  expect(searchWithSkus(catalog, text, 10)).toEqual(products);
});

test('an exact SKU comes first, however few are asked for', () => {
  expect(searchWithSkus(catalog, '5540', 1)).toEqual([1]);
});

test('a catalog without SKUs is searched by name', () => {
  expect(searchWithSkus(plain, '5540', 10)).toEqual([0]);
});
