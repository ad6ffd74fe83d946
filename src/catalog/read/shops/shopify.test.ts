import { describe, expect, it } from 'vitest';
import { readLines, reasonsOf, valuesFor } from '../../../profiles/reading.fixture';

const SPECS = 'Processor (product.metafields.custom.cpu),Weight (product.metafields.custom.weight)';
const HEADERS = [
  `Handle,Title,Body (HTML),Vendor,Type,Status,Option1 Name,Option1 Value,Variant SKU,Variant Grams,Variant Inventory Tracker,Variant Inventory Qty,Variant Inventory Policy,Variant Price,Variant Compare At Price,Cost per item,Image Src,Variant Image,${SPECS}`,
  `URL handle,Title,Description,Vendor,Type,Status,Option1 name,Option1 value,SKU,Weight value (grams),Inventory tracker,Inventory quantity,Continue selling when out of stock,Price,Compare-at price,Cost per item,Product image URL,Variant image URL,${SPECS}`,
];
const ROWS = [
  'zen,"Zenbook 14""",<p>Has a 512GB SSD. Upgradable to a 2TB SSD.</p>,Corner Shop,Laptops,active,RAM,8 GB,Z8,2400,shopify,3,deny,799,899,601,https://a.test/1.jpg,,Core i5-1235U,1.2 kg',
  'zen,,,,,,,16 GB,Z16,2400,shopify,0,continue,949,,702,https://a.test/2.jpg,https://a.test/16.jpg,,',
  'zen,,,,,,,32 GB,Z32,2400,shopify,0,deny,1199,,803,,,,',
  'zen,,,,,,,,,,,,,,,,https://a.test/3.jpg,,,',
  'asp,Aspire 5 256GB SSD,,Corner Shop,Laptops,active,Memory,16GB,A16,1700,,0,deny,499,,404,,,Ryzen 5 7520U,',
  'xps,XPS 13,,Corner Shop,Laptops,draft,Title,Default Title,X,0,,5,deny,999,,805,,,,',
  'bag,Laptop sleeve,,Corner Shop,Accessories,active,Title,Default Title,S,200,,5,deny,29,,9,,,,',
];

describe.each(HEADERS)('a laptop shop’s Shopify export', (header) => {
  it('gives each variant its options, its product’s specs and its photo', async () => {
    const read = await readLines(header, ...ROWS);
    expect(read).toMatchObject({ format: 'Shopify CSV', kind: 'laptop' });
    expect(read.products).toMatchObject([
      {
        name: 'ASUS Zenbook 14" - 8 GB',
        model: 0,
        values: { price: 799, ram: 8, storage: 512, weight: 1.2 },
      },
      {
        model: 0,
        values: { price: 949, ram: 16, screen: 14, weight: 1.2 },
        details: { cpu: 'Core i5-1235U' },
      },
      { model: 1, values: { price: 499, ram: 16, storage: 256, weight: 1.7 } },
    ]);
    expect(valuesFor('brand', read)).toEqual(['ASUS', 'ASUS', 'Acer']);
    expect(read.catalog.images).toEqual(['https://a.test/1.jpg', 'https://a.test/16.jpg', undefined]);
  });

  it('lists what is not for sale, and tells nothing of costs', async () => {
    const read = await readLines(header, ...ROWS);
    expect(reasonsOf(read)).toEqual([
      '4 is sold out',
      '5 only adds an image to row 2',
      '7 is a draft',
      '8 is not a laptop',
    ]);
    expect(JSON.stringify(read)).not.toMatch(/\b(?:601|702|404)\b/);
  });
});
