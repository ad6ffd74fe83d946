import { describe, expect, it } from 'vitest';
import { type Read, readWith, reasonsOf, valuesFor } from '../../../profiles/reading.fixture';

const read = (value: unknown): Promise<Read> =>
  readWith(
    { today: '2030-05-20', settings: { version: 1, shop: { showSkus: true } } },
    JSON.stringify(value),
  );

describe('WooCommerce’s Store API', () => {
  const terms = (...names: string[]): object[] => names.map((name) => ({ id: 1, name, slug: 'x' }));
  const priced = (
    price: string,
    regular_price = price,
    currency_code = 'PLN',
    currency_minor_unit = 2,
  ): object => ({
    prices: { price, regular_price, sale_price: price, currency_code, currency_minor_unit },
  });
  const product = (id: number, rest: object): object => ({
    id,
    name: `Wren ${id} &#8211; laptop`,
    type: 'simple',
    permalink: `https://a.test/${id}`,
    sku: `W${id}`,
    images: [{ id: 9, src: `https://a.test/${id}.jpg`, name: 'Front' }],
    attributes: [{ name: 'Pamięć RAM', has_variations: false, terms: terms('16 GB') }],
    is_purchasable: true,
    is_in_stock: true,
    ...priced('349900'),
    ...rest,
  });
  const variable = product(1, {
    type: 'variable',
    attributes: [
      { name: 'RAM', has_variations: true, terms: terms('8 GB', '16 GB') },
      { name: 'SSD', has_variations: true, terms: terms('256 GB', '1 TB') },
    ],
    variations: [{ id: 2, attributes: [{ name: 'RAM', value: '8-gb' }] }],
  });

  it('gives prices, photos, links and specs of what can be bought', async () => {
    const { products, catalog, questions, skipped } = await read([
      product(1, priced('299950', '349900')),
      product(2, { is_in_stock: false }),
      product(3, { is_purchasable: false }),
      product(4, { is_on_backorder: true }),
    ]);
    expect(products).toMatchObject([
      { name: 'Wren 1 – laptop', values: { price: 2999.5, ram: 16 } },
      { values: { price: 3499 } },
    ]);
    expect(catalog).toMatchObject({
      images: ['https://a.test/1.jpg', 'https://a.test/4.jpg'],
      links: ['https://a.test/1', 'https://a.test/4'],
      skus: ['W1', 'W4'],
      formerPrices: [3499, 0],
    });
    expect([questions.length, skipped.length]).toEqual([0, 2]);
  });

  it.each([
    ['JPY', 0, '129800', 129_800],
    ['KWD', 3, '249500', 249.5],
  ])('counts %s in its own smallest unit', async (code, places, minor, price) => {
    expect(valuesFor('price', await read([product(1, priced(minor, minor, code, places))]))).toEqual([price]);
  });

  it('claims no choice for the lowest price where the variations are not in the file', async () => {
    const { products } = await read([variable, product(5, {})]);
    expect(products[0]!.values).toEqual({ price: 3499 });
  });

  it('sells a product as the variations that are', async () => {
    const variation = {
      type: 'variation',
      parent: 1,
      variation: 'RAM: 8 GB',
      attributes: [],
      ...priced('250000'),
    };
    expect((await read([variable, product(2, variation)])).products).toMatchObject([
      { name: 'Wren 1 – laptop - 8 GB / 256 GB', values: { price: 2500, ram: 8, storage: 256 } },
      { values: { price: 2500, ram: 8, storage: 1000 } },
    ]);
  });
});

describe('WooCommerce’s REST API', () => {
  const product = (id: number, rest: object): object => ({
    id,
    name: `Acer laptop ${id}`,
    permalink: `https://a.test/${id}`,
    type: 'simple',
    status: 'publish',
    catalog_visibility: 'visible',
    price: '700',
    regular_price: '700',
    sale_price: '',
    date_on_sale_from: null,
    date_on_sale_to: null,
    stock_status: 'instock',
    total_sales: 4321,
    meta_data: [{ key: '_cost', value: '4321' }],
    ...rest,
  });

  it('has states and dated sales', async () => {
    const reading = await read([
      product(1, { status: 'draft' }),
      product(2, { catalog_visibility: 'hidden' }),
      product(3, { stock_status: 'outofstock' }),
      product(4, { stock_status: 'onbackorder', stock_quantity: -2 }),
      product(5, { sale_price: '600', date_on_sale_from: '2030-05-01T00:00:00' }),
      product(6, { price: '600', sale_price: '600', date_on_sale_to: '2030-05-10T23:59:59' }),
    ]);
    expect(reasonsOf(reading)).toEqual(['2 is a draft', '3 is not published', '4 is sold out']);
    expect(valuesFor('price', reading)).toEqual([700, 600, 700]);
    expect(JSON.stringify(reading)).not.toContain('4321');
  });

  it.each(['within', 'after'])('has variations %s their product', async (place) => {
    const variations = [8, 16].map((size) => ({
      id: size,
      sku: `A${size}`,
      price: `${size}00`,
      regular_price: `${size}00`,
      attributes: [{ name: 'RAM', option: `${size} GB` }],
    }));
    const attributes = [
      { name: 'RAM', variation: true, options: ['8 GB', '16 GB'] },
      { name: 'Screen', visible: true, options: ['13,3 Zoll'] },
    ];
    const parent = product(1, { type: 'variable', regular_price: '', attributes, variations: [8, 16] });
    const reading = await read(place === 'within' ? [{ ...parent, variations }] : [parent, ...variations]);
    expect(reading.products).toMatchObject([
      { name: 'Acer laptop 1 8 GB', model: 0, values: { price: 800, ram: 8, screen: 13.3 } },
      { name: 'Acer laptop 1 16 GB', model: 0, values: { price: 1600, ram: 16, screen: 13.3 } },
    ]);
    expect(reading.catalog.skus).toEqual(['A8', 'A16']);
  });
});

describe('Shopify’s products.json', () => {
  const product = (handle: string, variants: object[], rest?: object): object => ({
    handle,
    title: `Acer laptop ${handle}`,
    options: [{ name: 'Arbeitsspeicher' }],
    images: [
      { id: 1, src: 'https://a.test/1.jpg', variant_ids: [] },
      { id: 2, src: 'https://a.test/2.jpg', variant_ids: [1] },
    ],
    variants: variants.map((own, at) => ({
      id: at,
      sku: `${handle}${at}`,
      option1: `${8 << at} GB`,
      price: '500.00',
      ...own,
    })),
    ...rest,
  });

  it.each(['one page', 'several pages'])('of the storefront says what is available, in %s', async (pages) => {
    const page = {
      products: [
        product('a', [
          { available: true, compare_at_price: '650.00' },
          { available: true },
          { available: false },
        ]),
      ],
    };
    const reading = await read(pages === 'one page' ? page : [page, { products: [] }]);
    expect(reading.products).toMatchObject([
      { name: 'Acer laptop a - 8 GB', values: { ram: 8, price: 500 } },
      { values: { ram: 16 } },
    ]);
    expect(reading.catalog).toMatchObject({
      images: ['https://a.test/1.jpg', 'https://a.test/2.jpg'],
      formerPrices: [650, 0],
      skus: ['a0', 'a1'],
    });
  });

  it('of the Admin API has stock and states', async () => {
    const none = { inventory_management: 'shopify', inventory_quantity: 0, inventory_policy: 'deny' };
    const products = [
      product('a', [
        none,
        { ...none, inventory_policy: 'continue' },
        { ...none, inventory_management: null },
      ]),
      product('b', [{}], { status: 'draft' }),
      product('c', [{}], { status: 'active', published_at: null }),
    ];
    expect(reasonsOf(await read({ products }))).toEqual([
      '2 is sold out',
      '5 is a draft',
      '6 is not published',
    ]);
  });

  it('of a theme has prices in hundredths', async () => {
    const reading = await read(
      product('a', [{ price: 64_900 }], { price_min: 64_900, images: ['//a.test/1.jpg'] }),
    );
    expect([valuesFor('price', reading), reading.catalog.images]).toEqual([[649], ['https://a.test/1.jpg']]);
  });
});
