import { describe, expect, it } from 'vitest';
import { readLines, readWith, reasonsOf, valuesFor } from '../../../profiles/reading.fixture';

describe('an export of', () => {
  it('Wix has discounts, surcharges and hidden variants', async () => {
    const read = await readLines(
      'handleId,fieldType,name,sku,price,surcharge,visible,discountMode,discountValue,inventory,productOptionName1,productOptionDescription1,additionalInfoTitle1,additionalInfoDescription1',
      'p1,Product,Dell laptop,,600.0,,true,PERCENT,10.0,InStock,Memory,8GB;16GB;32GB,Storage,<p>512GB SSD</p>',
      'p1,Variant,,D8,,,true,,,InStock,,8GB,,',
      'p1,Variant,,D16,,100.0,true,,,3,,16GB,,',
      'p1,Variant,,D32,,200.0,false,,,3,,32GB,,',
      'p2,Product,HP laptop,H,450.0,,true,AMOUNT,50.0,5,,,,',
      'p3,Product,Acer laptop,,500.0,,false,PERCENT,0.0,InStock,Memory,8GB,,',
      'p3,Variant,,A8,,,true,,,InStock,,8GB,,',
    );
    expect(read.products).toMatchObject([
      { name: 'Dell laptop 8GB', model: 0, values: { price: 540, ram: 8, storage: 512 } },
      { model: 0, values: { price: 630, ram: 16 } },
      { model: 1, values: { price: 400 } },
    ]);
    expect(reasonsOf(read)).toEqual([
      '2 is sold as its variants',
      '5 is not published',
      '7 is sold as its variants',
      '8 is not published',
    ]);
  });

  it('Wix’s newer layout prices each variant', async () => {
    const read = await readLines(
      'handle,fieldType,name,visible,price,strikethroughPrice,inventory,productOptionName1,productOptionChoices1',
      'p1,PRODUCT,Dell laptop,TRUE,,,,Memory,8GB;16GB',
      'p1,VARIANT,,TRUE,500,600,IN_STOCK,Memory,8GB',
      'p1,VARIANT,,TRUE,600,,OUT_OF_STOCK,Memory,16GB',
      'p1,MEDIA,,,,,,,',
    );
    expect(read.products).toMatchObject([{ row: 3, values: { price: 500, ram: 8 } }]);
  });

  it('Magento has disabled products, store views and configurable products', async () => {
    const read = await readLines(
      'sku,store_view_code,attribute_set_code,product_type,name,product_online,visibility,price,qty,configurable_variations',
      'A,,Set,simple,Acer laptop,1,Catalog,500,0,',
      'A,de,Set,simple,Acer Notebook,,,,,',
      'B,,Set,simple,HP laptop,2,Catalog,500,4,',
      'C8,,Set,simple,Dell laptop 8GB RAM,1,Not Visible Individually,600,4,',
      'C,,Set,configurable,Dell laptop,1,Catalog,,0,"sku=C8,ram=8GB"',
      'D8,,Set,simple,LG laptop 8GB RAM,1,Not Visible Individually,600,4,',
      'D,,Set,configurable,LG laptop,2,Catalog,,0,"sku=D8,ram=8GB"',
    );
    expect([...read.rows]).toEqual([2, 5]);
    expect(reasonsOf(read).slice(0, 2)).toEqual(['3 is row 2 in another store view', '4 is not published']);
  });

  it('BigCommerce charges any sale price, and counts only tracked stock', async () => {
    const read = await readLines(
      'Item,Name,SKU,Options,Inventory Tracking,Current Stock,Price,Sale Price,Custom Fields',
      'Product,Acer laptop,A,,variant,0,800,700,"[{""id"":1,""name"":""SSD"",""value"":""1 TB""}]"',
      'Variant,,A8,Type=Radio|Name=RAM|Value=8GB,,4,,,',
      'Variant,,A16,Type=Radio|Name=RAM|Value=16GB,,2,900,,',
      'Variant,,A32,Type=Radio|Name=RAM|Value=32GB,,0,990,,',
      'Image,,,,,,,,',
      'Product,HP laptop,H,,none,0,500,550,',
      'Product,LG laptop,L,,product,0,500,0.00,',
    );
    expect(read.products).toMatchObject([
      { row: 3, values: { price: 700, ram: 8, storage: 1000 } },
      { row: 4, values: { price: 900, ram: 16 } },
      { row: 7, values: { price: 550 } },
    ]);
  });

  it('Squarespace names a product only in its first variant’s row', async () => {
    const read = await readLines(
      'Variant ID [Non Editable],Title,Option Name 1,Option Value 1,Price,Sale Price,On Sale,Visible,Hosted Image URLs',
      'v1,Dell laptop,Memory,8GB,420,400,No,Yes,https://a.example/1.jpg https://a.example/2.jpg',
      'v2,,Memory,16GB,520,480,Yes,,',
      'v3,HP laptop,Memory,8GB,420,0,No,No,',
      'v4,,Memory,16GB,520,0,No,,',
    );
    expect(read.products).toMatchObject([
      { values: { price: 420, ram: 8 } },
      { values: { price: 480, ram: 16 } },
    ]);
    expect(read.catalog.images).toEqual(['https://a.example/1.jpg', 'https://a.example/1.jpg']);
  });

  it('Shopware leaves a variant’s cells to its product', async () => {
    const read = await readLines(
      'id;parent_id;product_number;active;stock;name;price_net;price_gross',
      'a;;S;1;0;Acer laptop;500;595',
      'b;a;S.1;;3;Acer laptop 8GB RAM;;',
      'c;a;S.2;;3;Acer laptop 16GB RAM;600;714',
    );
    expect(valuesFor('price', read)).toEqual([595, 714]);
  });

  it('PrestaShop has dated discounts', async () => {
    const read = await readWith(
      { today: '2030-01-01' },
      'Active (0/1);Name *;Price tax included;On sale (0/1);Discount amount;Discount percent;Discount to (yyyy-mm-dd)',
      '1;Laptop A;600;0;;10;2030-02-01',
      '1;Laptop B;800;0;50;;',
      '1;Laptop C;500;1;;20;2029-02-01',
    );
    expect(valuesFor('price', read)).toEqual([540, 750, 500]);
  });

  it('Amazon gives conditions as numbers', async () => {
    const read = await readLines(
      'item-name,seller-sku,price,quantity,item-condition,status',
      'Laptop A,A,500,1,11,Active',
      'Laptop B,B,500,1,2,Active',
      'Laptop C,C,500,0,11,Active',
      'Laptop D,D,500,1,11,Incomplete',
    );
    expect(valuesFor('condition', read)).toEqual(['New', 'Used']);
  });
});
