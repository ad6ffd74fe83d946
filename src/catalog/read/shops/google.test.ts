import { describe, expect, it } from 'vitest';
import { readWith, reasonsOf } from '../../../profiles/reading.fixture';

const SALE = '2030-05-01T00:00-0800/2030-05-31T23:59-0800';
const FIELDS =
  'id title link price sale_price sale_price_effective_date availability product_weight shipping_weight cost_of_goods_sold'.split(
    ' ',
  );
const ITEMS = [
  [
    '0012',
    'Zenbook 14&amp;quot;',
    'https://a.test/z',
    '900.00 EUR',
    '800.00 EUR',
    SALE,
    'in_stock',
    '1.2 kg',
    '3 kg',
    '500 EUR',
  ],
  ['12E3', 'Aspire', 'javascript:alert(1)', '500.00 EUR', '', '', 'preorder', '', '3 kg', '300 EUR'],
  ['c', 'XPS 13', '', '700.00 GBP', '', '', 'in stock', '', '', ''],
  ['d', 'ThinkPad', '', '990.00 EUR', '', '', 'out of stock', '', '', ''],
];
const DETAILS = [
  ['Memory', 'Size', '16 GB'],
  ['General', 'Processor', 'Core i5-1235U, 10 cores'],
  ['Battery', 'Capacity', '63 Wh'],
];

const element = (name: string, text = ''): string => text && `<g:${name}>${text}</g:${name}>`;
const details = DETAILS.map(([section, name, value]) =>
  element(
    'product_detail',
    element('section_name', section) + element('attribute_name', name) + element('attribute_value', value),
  ),
).join('');
const items = (tag: string): string =>
  ITEMS.map(
    (cells) =>
      `<${tag}>${cells.map((text, at) => element(FIELDS[at]!, text)).join('')}${details}${element('shipping', element('price', '25 EUR'))}</${tag}>`,
  ).join('');

describe('a laptop shop’s Google Merchant feed', () => {
  it.each([
    [
      'RSS',
      `<rss xmlns:g="http://base.google.com/ns/1.0"><channel><title>Shop</title>${items('item')}</channel></rss>`,
    ],
    [
      'Atom',
      `<feed xmlns:g="http://base.google.com/ns/1.0"><link href="https://a.test"/>${items('entry')}</feed>`,
    ],
    [
      'TSV',
      [
        [...FIELDS, 'product_detail'],
        ...ITEMS.map((cells) => [...cells, DETAILS.map((detail) => detail.join(':')).join()]),
      ]
        .map((cells) => cells.join('\t').replace('&amp;', '&'))
        .join('\n'),
    ],
  ])('reads as %s', async (_, text) => {
    const read = await readWith({ today: '2030-05-20' }, text);
    expect(read.products).toMatchObject([
      {
        name: 'ASUS Zenbook 14"',
        values: { ram: 16, batteryCapacity: 63, screen: 14 },
        details: { cpu: 'Core i5-1235U' },
      },
      {},
      {},
    ]);
    expect(read.products.map(({ values: { price, weight } }) => [price, weight])).toEqual([
      [800, 1.2],
      [500, undefined],
      [undefined, undefined],
    ]);
    expect(reasonsOf(read)).toEqual(['5 is sold out']);
    expect(read.catalog.links).toEqual(['https://a.test/z', undefined, undefined]);
    expect(read.problems.map(({ text: cell }) => cell)).toEqual(['javascript:alert(1)', '700.00 GBP']);
  });
});
