import { describe, expect, it } from 'vitest';
import { readLines, readWith, reasonsOf, valuesFor } from '../../../profiles/reading.fixture';

const today = '2030-05-20';
const showSkus = { settings: { version: 1, shop: { showSkus: true } } } as const;

describe('Magento', () => {
  it('takes a bundle’s special price as the percentage that is paid', async () => {
    const parts = 'name=Bag,required=1,price=80|name=Bag,required=1,price=50|name=Pen,required=0,price=20';
    const read = await readLines(
      'sku;attribute_set_code;product_type;name;price;special_price;bundle_price_type;bundle_values',
      'A;S;bundle;Acer laptop;800.000000;75.000000;fixed;',
      `B;S;bundle;Dell laptop;950;80;fixed;${parts}`,
      'C;S;bundle;HP laptop;700;90;dynamic;',
      'D;S;simple;LG laptop;700;650;;',
    );
    expect(valuesFor('price', read)).toEqual([600, 800, undefined, 650]);
  });

  it('counts stock only where it is managed', async () => {
    const read = await readLines(
      'sku,attribute_set_code,product_type,name,price,qty,is_in_stock,allow_backorders,manage_stock,use_config_manage_stock',
      ...['0,0,0,0,0', '0,0,0,0,1', '0,1,1,1,1', '0,1,0,1,0', '4,0,0,1,1'].map(
        (stock, at) => `S${at},S,simple,Acer laptop ${at},500,${stock}`,
      ),
    );
    expect([[...read.rows], read.questions]).toEqual([[2, 4], []]);
  });

  it.each([
    ['5/6/30', '6/5/30', 400],
    ['6/5/30', '28/5/30', 400],
    ['6/5/30', '6/28/30', 500],
  ])('reads a sale from %s to %s in the order that its dates show', async (from, to, price) => {
    const header =
      'sku,attribute_set_code,name,price,special_price,special_price_from_date,special_price_to_date';
    expect(
      valuesFor('price', await readWith({ today }, header, `A,S,Acer laptop,500,400,${from},${to}`)),
    ).toEqual([price]);
  });

  it('gives a variant its options and its product’s photo', async () => {
    const read = await readLines(
      'sku;attribute_set_code;product_type;name;visibility;price;base_image;configurable_variations',
      'A8;S;simple;Acer laptop;Not Visible Individually;500;;',
      'A;S;configurable;Acer laptop;Catalog;;https://a.test/a.jpg;sku=A8,ram=8 GB',
    );
    expect(read.products).toMatchObject([{ name: 'Acer laptop 8 GB', values: { ram: 8 } }]);
    expect(read.catalog.images).toEqual(['https://a.test/a.jpg']);
  });
});

describe('PrestaShop', () => {
  it('sells what is visible and may be ordered', async () => {
    const read = await readLines(
      'Active (0/1);Name *;Price tax included;Quantity;Available for order (0 = No, 1 = Yes);Visibility;Out of stock action',
      ...['2;0;both;2', '2;1;none;2', '0;1;both;1', '0;1;both;2', '0;1;both;0', '2;1;search;0'].map(
        (rest, at) => `1;Acer laptop ${at};500;${rest}`,
      ),
    );
    expect([[...read.rows], read.questions]).toEqual([[4, 7], []]);
  });

  const UNTAXED = [
    'Active (0/1);Name *;Price tax excluded;Tax rules ID;Discount amount;Discount percent;Discount to (yyyy-mm-dd)',
    '1;Acer laptop;500;1;;;',
    '1;Dell laptop;1000;1;60;;',
    '1;HP laptop;1000;1;;10;0000-00-00',
  ];

  it('asks about prices without tax, unless no tax is due', async () => {
    expect((await readLines(...UNTAXED)).questions).toHaveLength(1);
    expect((await readLines(UNTAXED[0]!, '1;Acer laptop;500;0;;;')).questions).toEqual([]);
  });

  it('takes a discount off the taxed price', async () => {
    const columns = { 'Price tax excluded': { meaning: 'price', addTax: 20 } } as const;
    const read = await readWith({ today, settings: { version: 1, columns } }, ...UNTAXED);
    expect(valuesFor('price', read)).toEqual([600, 1140, 1080]);
  });
});

describe('Shopware', () => {
  const HEADER = 'id;parent_id;product_number;active;stock;is_closeout;name;price_gross;cover_media_url';

  it('sells without stock, unless it is a clearance sale', async () => {
    const read = await readWith(
      showSkus,
      HEADER,
      'a;;SW1;1;0;0;Acer laptop;500;https://a.test/a.jpg',
      'b;;SW2;1;0;1;Dell laptop;600;https://a.test/b.jpg',
      'c;b;SW2.1;;0;;;;',
      'd;b;SW2.2;;3;;;;',
    );
    expect(read.catalog).toMatchObject({
      names: ['Acer laptop', 'Dell laptop SW2.2'],
      skus: ['SW1', 'SW2.2'],
      images: ['https://a.test/a.jpg', 'https://a.test/b.jpg'],
    });
  });

  it('keeps a product’s id when its number changes', async () => {
    const [before, after] = await Promise.all(
      ['A', 'B'].map((number) => readLines(HEADER, `a7;;${number};1;1;0;Acer laptop;500;`)),
    );
    expect(after!.catalog.ids).toEqual(before!.catalog.ids);
  });
});

describe('photos', () => {
  it('of BigCommerce are a variant’s own, or the thumbnail', async () => {
    const read = await readLines(
      'Item,Name,Options,Inventory Tracking,Price,Variant Image URL,Image URL (Import),Image is Thumbnail',
      'Product,Acer laptop,,none,500,,,',
      'Variant,,Type=Radio|Name=RAM|Value=8GB,,,,,',
      'Variant,,Type=Radio|Name=RAM|Value=16GB,,,https://a.test/own.jpg,,',
      'Image,,,,,,https://a.test/side.jpg,FALSE',
      'Image,,,,,,https://a.test/front.jpg,TRUE',
    );
    expect(read.catalog.images).toEqual(['https://a.test/front.jpg', 'https://a.test/own.jpg']);
  });

  it('of BigCommerce’s older layout are in columns', async () => {
    const read = await readLines(
      'Item Type,Product Name,Track Inventory,Price,Calculated Price,Allow Purchases?,Product Image File - 1,Product Image URL - 1',
      'Product,Acer laptop,none,500,500,Y,a/1.jpg,https://a.test/1.jpg',
      'Product,Dell laptop,none,500,500,N,,',
    );
    expect([read.catalog.images, read.questions]).toEqual([['https://a.test/1.jpg'], []]);
  });

  it('of Wix are in media rows, where pre-orders are for sale', async () => {
    const read = await readLines(
      'handle,fieldType,name,media,price,strikethroughPrice,inventory,preOrderEnabled',
      'a,PRODUCT,Acer laptop,,500,580,OUT_OF_STOCK,TRUE',
      'b,PRODUCT,Dell laptop,,600,,0,FALSE',
      'a,MEDIA,,https://a.test/1.jpg,,,,',
      'a,MEDIA,,https://a.test/2.jpg,,,,',
    );
    expect(read.catalog).toMatchObject({ images: ['https://a.test/1.jpg'], formerPrices: [580] });
    expect(reasonsOf(read)[0]).toBe('3 is sold out');
  });

  it('of Wix’s older layout are names of files', async () => {
    const read = await readLines(
      'handleId,fieldType,name,productImageUrl,price',
      'a,Product,Acer laptop,1a_2b~mv2.jpg;1a_3c~mv2.jpg,500',
    );
    expect(read.catalog.images).toEqual(['https://static.wixstatic.com/media/1a_2b~mv2.jpg']);
  });
});

describe('a Google feed', () => {
  const element = (name: string, ...content: string[]): string =>
    `<g:${name}>${content.join('')}</g:${name}>`;

  it.each([
    ['49.00 EUR', 'month:24:30.00 EUR', '', undefined],
    ['99.00 EUR', '', '24:35.00 EUR', undefined],
    ['200.00 EUR', '', '12:50.00 EUR:200.00 EUR', undefined],
    ['790.00 EUR', '', '12:50.00 EUR:200.00 EUR', 790],
    ['900.00 EUR', '', '10:99.00 EUR', 900],
  ])(
    'prices %s beside "%s" and "%s" only if that is the whole',
    async (price, subscription, plan, expected) => {
      const parts = (name: string, text: string, names: string[]): string =>
        text && element(name, ...text.split(':').map((part, at) => element(names[at]!, part)));
      const item = (id: string, ...rest: string[]): string =>
        `<item>${element('id', id)}${element('title', 'Acer laptop')}${element('availability', 'backorder')}${rest.join('')}</item>`;
      const xml = `<rss>${item(
        'a',
        element('price', price),
        parts('subscription_cost', subscription, ['period', 'period_length', 'amount']),
        parts('installment', plan, ['months', 'amount', 'downpayment']),
      )}${item('b', element('price', '500.00 EUR'))}</rss>`;
      const text = `id,title,availability,price,subscription_cost,installment
a,Acer laptop,build_to_order,${price},${subscription},${plan}
b,Acer laptop,in_stock,500.00 EUR,,`;
      for (const feed of [xml, text])
        expect(valuesFor('price', await readLines(feed))).toEqual([expected, 500]);
    },
  );

  it('may have structured titles alone', async () => {
    const read = await readLines(
      'id\tstructured_title\tavailability\tprice',
      'a\ttrained_algorithmic_media:"Acer laptop: blue"\tin_stock\t500 EUR',
      'b\t:"Dell laptop"\tin_stock\t600 EUR',
    );
    expect(read.catalog.names).toEqual(['Acer laptop: blue', 'Dell laptop']);
  });

  it('is not assumed to define the prices of a file that only looks like one', async () => {
    const read = await readLines('id,title,availability,retail price', 'a,Acer laptop,in stock,500');
    expect(valuesFor('price', read)).toEqual([500]);
  });
});

it('asks nothing of Squarespace’s unlimited stock', async () => {
  const read = await readLines(
    'Variant ID [Non Editable],Title,Price,Stock',
    'a,Acer laptop,500,Unlimited',
    'b,Dell laptop,500,0',
  );
  expect([reasonsOf(read), read.questions]).toEqual([['3 is sold out'], []]);
});
