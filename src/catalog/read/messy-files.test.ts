import { describe, expect, it } from 'vitest';
import {
  quoted,
  readColumn,
  readLines,
  readNames,
  reasonsOf,
  valuesFor,
} from '../../profiles/reading.fixture';

describe('headers in other languages', () => {
  it.each([
    "Désignation;Prix TTC;Mémoire vive;Stockage;Taille de l'écran;Poids",
    'Nazwa;Cena brutto;Pamięć RAM;Pojemność dysku;Przekątna ekranu;Waga',
    'Ürün Adı;Satış Fiyatı;Bellek;Depolama;Ekran Boyutu;Ağırlık',
    'Nama Produk;Harga;Memori;Penyimpanan;Ukuran Layar;Berat',
    'Produto;Preço;Memória;Armazenamento;Tela;Peso líquido',
  ])('are read: %s', async (header) => {
    const { products } = await readLines(header, 'Acer Swift 3;700;16;512;14;1,2');
    expect(products[0]!.values).toMatchObject({ price: 700, ram: 16, storage: 512, screen: 14, weight: 1.2 });
  });

  it.each(['Versandgewicht', 'Waga z opakowaniem', 'Peso con embalaje'])('rule out %s', async (header) => {
    expect(valuesFor('weight', await readColumn(header, '2,9 kg'))).toEqual([undefined]);
  });

  it.each(['Alış Fiyatı', 'Harga Modal', 'Harga Beli', 'Cena hurtowa', 'Buy'])(
    'keep %s private',
    async (header) => {
      expect(valuesFor('price', await readColumn(header, '$400'))).toEqual([undefined]);
    },
  );

  it.each([
    ['Stok', '0', '3'],
    ['Estoque', '0', '3'],
    ['Lieferzeit', 'ausverkauft', '0'],
  ])('tell from %s what is sold out', async (header, gone, there) => {
    expect(reasonsOf(await readColumn(header, gone, there))).toEqual(['2 is sold out']);
  });
});

describe('the price', () => {
  it.each([
    'Price Was;Current Price',
    'Prix HT;Prix TTC',
    'Cena netto;Cena brutto',
    'UVP;VK',
    'Price ex VAT;Price inc VAT',
    'Harga Coret;Harga',
    'Buy;Sell',
    'Member price;Regular price',
    'Price tax excluded;Price tax included',
    'Ex VAT;Inc VAT',
    'Was;Now',
    'Ext. Price;Unit Price',
    'Total Price;Unit Price',
    'Unit price;Price',
    'Net Price;Total Price',
    'Regular Price;Web Price',
    'EMI Price;Cash Price',
    'Price Rank;Price',
    'Price (10+);Price (1)',
    'price;final_price',
    'Preço De;Preço Por',
    'Prezzo listino;Prezzo ivato',
    'Cena bez VAT;Cena z VAT',
  ])('is the second of %s', async (headers) => {
    expect(valuesFor('price', await readLines(`Name;${headers}`, 'Acer laptop;500;600'))).toEqual([600]);
  });

  it.each([
    ['price_cents', '64950'],
    ['Price', '649€50'],
    ['Price', 'Was $799.00 Now $649.50'],
    ['Price', '$649.50 (4 Offers)'],
    ['Price', '£649.50 incl. 20% VAT'],
    ['Price', '$649.50 (was $799)'],
    ['Price', 'Original price was: $799.00.Current price is: $649.50.'],
    ['Price', '$649.50 + $20 shipping'],
    ['Price (000s)', '0.6495'],
    ['Retail (€)', '649.50'],
  ])('is read under %s from %s', async (header, cell) => {
    expect(valuesFor('price', await readColumn(header, cell))).toEqual([649.5]);
  });
});

describe('a price among several columns', () => {
  it.each([
    ['Price;Sale', '700;649.50'],
    ['Price;Sale', '649.50;20'],
    ['price_whole;price_fraction', '649.;50'],
    ['Qty;Rate;Amount', '2;649.50;1299'],
  ])('is read under %s from %s', async (headers, cells) => {
    expect(valuesFor('price', await readLines(`Name;${headers}`, `Acer laptop;${cells}`))).toEqual([649.5]);
  });

  it('is asked for where the headers do not settle it', async () => {
    const read = await readLines('Name;Shop A price;Shop B price', 'Acer laptop;500;600');
    expect(valuesFor('price', read)).toEqual([undefined]);
    expect(read.questions).toMatchObject([
      { text: expect.stringContaining('"Shop A price" or "Shop B price"') },
    ]);
  });
});

describe('specs', () => {
  it.each([
    ['batteryLife', 'Autonomie', '7h30', 7.5],
    ['storage', 'Storage', 'SSD: 256 GB / HDD: 1 TB', 1256],
    ['storage', 'Storage', 'SSD 512GB', 512],
    ['storage', 'Storage', '256SSD', 256],
    ['storage', 'Storage', '512GB*2 NVMe', 1000],
    ['storage', 'Storage', '64GB eMMC + 128GB SD card', 64],
    ['storage', 'Storage', '512GB SSD + 1TB OneDrive', 512],
    ['storage', 'Storage', '1TB external HDD', undefined],
    ['batteryLife', 'Battery life', '11 hours and 30 minutes', 11.5],
    ['batteryCapacity', 'Battery health', '85', undefined],
    ['batteryCapacity', 'Battery', '85%', undefined],
    ['batteryLife', 'Battery charging time', '2 hours', undefined],
    ['weight', 'Weight with battery', '2.2', 2.2],
    ['rating', 'Rating', '04-May', undefined],
    ['condition', 'Condition', 'Never used', undefined],
    ['condition', 'Condition', 'New - open box', 'Open box'],
    ['condition', 'Condition', 'New other (see details)', 'Open box'],
    ['price', 'Harga', 'Rp 7,5 jt', 7_500_000],
    ['weight', 'Weight', '3 lbs. 4 oz.', 1.47],
    ['price', 'Price (in lakhs)', '1.25', 125_000],
    ['price', 'Price', '£25 a week', undefined],
    ['price', 'Price', 'Save $100', undefined],
    ['storage', 'Storage', '256GB SSD / 512GB SSD', undefined],
    ['storage', 'Storage', '256GB, 512GB, 1TB', undefined],
    ['storage', 'Storage', '512GB SSD, supports 2TB', 512],
    ['storage', 'Storage', '1TB HDD with 256GB SSD', 1256],
    ['storage', 'Free disk space', '180 GB', undefined],
    ['storage', 'SSD form factor', '2280', undefined],
    ['weight', 'Ship weight', '5.2 lb', undefined],
    ['weight', 'Weight', '1.4 kg + 0.3 kg charger', 1.4],
    ['screen', 'Screen', '15"6', 15.6],
    ['screen', 'Screen', '14"/15.6"', undefined],
    ['batteryLife', 'Battery life', '10:30', 10.5],
    ['batteryCapacity', 'Battery (%)', '85', undefined],
    ['os', 'OS', 'Without Windows', undefined],
    ['rating', 'Bewertung', '4,5 von 5 Sternen', 4.5],
  ])('give %s under %s from %s', async (key, header, cell, value) => {
    expect(valuesFor(key, await readColumn(header, cell))).toEqual([value]);
  });

  it.each([
    ['Acer laptop 14in 8/256GB', { screen: 14, ram: 8, storage: 256 }],
    ['Acer laptop (16G/512G SSD+1T HDD)', { ram: 16, storage: 1512 }],
    ['Acer laptop (8 GB/1 TB HDD/256 GB SSD)', { ram: 8, storage: 1256 }],
    ['Acer laptop 512ssd + 1tb', { storage: 1512 }],
    ['Acer laptop 16G+1T', { ram: 16, storage: 1000 }],
    ['Acer laptop 32GB RAM 1TB SSD + 1TB External Drive', { ram: 32, storage: 1000 }],
    ['Acer laptop 8/16/32GB RAM 256/512GB/1TB SSD', {}],
    ['Acer laptop up to 32GB RAM, up to 2TB SSD', {}],
    ['Acer laptop 16GB RAM (up to 64GB) 512GB SSD', { ram: 16, storage: 512 }],
    ['Acer laptop 16GB SSD 512GB', { ram: 16, storage: 512 }],
    ['Acer laptop SSD 256GB HDD 1TB', { storage: 1256 }],
    ['Acer laptop 512GB SSD 16GB RAM', { ram: 16, storage: 512 }],
    ['Acer laptop SSD512 RAM16 15,6', { ram: 16, storage: 512, screen: 15.6 }],
    ['Acer laptop 39,6cm 16G 512G', { ram: 16, storage: 512, screen: 15.6 }],
    ['Acer laptop 2x16GB DDR5, 2 x 1TB SSD', { ram: 32, storage: 2000 }],
    ['Acer laptop 320GB Storage (64GB eMMC + 256GB SD Card)', { storage: 64 }],
    ['Acer laptop 4GB, 500GB + 16GB SSD Cache', { ram: 4, storage: 500 }],
    ['Acer laptop 8GB RAM no SSD no OS', { ram: 8, storage: 0, os: 'no OS' }],
    ['Acer laptop 16GB + 512GB SSD', { ram: 16, storage: 512 }],
    ['Acer laptop 512GB 16GB', { ram: 16, storage: 512 }],
    ['Acer laptop 64GB Memory 4GB RAM', { ram: 4, storage: 64 }],
    ['Acer laptop Memory: 16GB Storage: 512GB', { ram: 16, storage: 512 }],
    ['Acer laptop 8GB 256GB SSD 1TB HDD', { ram: 8, storage: 1256 }],
    ['Acer laptop 16GB RAM 1.000 GB SSD', { ram: 16, storage: 1000 }],
    ['Acer laptop 8GB-16GB RAM 256GB-1TB SSD', {}],
    ['Acer laptop, 2 hr fast charge', {}],
    ['Acer laptop 4G LTE Gen 8/256GB SSD', { storage: 256 }],
  ])('are read from the title %s', async (name, values) => {
    expect((await readNames(name)).products[0]!.values).toEqual({ price: 500, brand: 'Acer', ...values });
  });

  it.each([
    ['AMD Ryzen 5 5500U (Beats i7-10710U)', 'Ryzen 5 5500U'],
    ['Intel N100 (Beat Core i3-1005G1)', 'Intel N100'],
    ['Ryzen 7 5700U (> Intel i7-1165G7)', 'Ryzen 7 5700U'],
    ['Beats Audio i7-4700MQ', 'Core i7-4700MQ'],
  ])('are the laptop’s own in %s', async (title, cpu) => {
    expect((await readNames(`HP laptop, ${title}`)).products[0]!.details.cpu).toBe(cpu);
  });

  it('are read from one column that lists them', async () => {
    const list = quoted("['Intel Core i5-1235U', '16 GB DDR4 RAM', '512 GB SSD', '14 inch Display']");
    const { products } = await readLines('Name,Price,Details', `Acer laptop,500,${list}`);
    expect(products[0]!.values).toMatchObject({ ram: 16, storage: 512, screen: 14 });
  });

  it('count modules whose number or unit comes last', async () => {
    const reading = await readLines('Name,RAM', 'Laptop A,8GB*2', 'Laptop B,8+4GB', 'Laptop C,8+128GB');
    expect(valuesFor('ram', reading)).toEqual([16, 12, undefined]);
  });

  it.each([
    ['RAM', '1x8GB + 1x4GB', 12],
    ['RAM', '4GB + 16GB Optane', 4],
    ['RAM', 'Max 32GB, 8GB installed', 8],
    ['RAM', 'Up to 32GB', undefined],
    ['RAM', '8GB/16GB', undefined],
    ['Memory bandwidth', '120 GB/s', undefined],
  ])('give as memory under %s only what is fitted in %s', async (header, cell, ram) => {
    expect(valuesFor('ram', await readLines(`Name,Price,${header}`, `Laptop,500,${quoted(cell)}`))).toEqual([
      ram,
    ]);
  });

  it('never take a card’s memory for the laptop’s', async () => {
    const read = await readNames(
      'Laptop GTX 1050 4GB DDR5, 16GB DDR4',
      'Laptop RTX 4060 Laptop GPU 8GB 1TB SSD',
      'Laptop RTX 3050 8GB RAM 512GB SSD',
    );
    expect(valuesFor('ram', read)).toEqual([16, undefined, 8]);
  });

  it('take graphics from the card, and from the processor where there is none', async () => {
    const { products } = await readLines(
      'Name,Price,Integrated graphics,Dedicated graphics',
      'Laptop A,900,Radeon 680M,RTX 4050',
      'Laptop B,500,Intel Iris Xe,None',
      'Laptop C,400,Intel UHD 620,Not available',
    );
    expect(products.map(({ details }) => details.gpu)).toEqual([
      'GeForce RTX 4050',
      'Iris Xe',
      'UHD Graphics 620',
    ]);
  });

  it('take their unit from a column of units', async () => {
    const reading = await readLines('Name,Weight,Weight unit', 'Laptop A,2.2,lb', 'Laptop B,2.2,kg');
    expect(valuesFor('weight', reading)).toEqual([1, 2.2]);
  });

  it('take storage from the drives where the total is blank', async () => {
    const reading = await readLines('Name,Storage,SSD', 'Laptop A,512 GB,256 GB', 'Laptop B,,128 GB');
    expect(valuesFor('storage', reading)).toEqual([512, 128]);
  });
});

describe('the export of another shop system', () => {
  it('is Magento’s, which is not taken for WooCommerce’s', async () => {
    const reading = await readLines(
      'sku,attribute_set_code,product_type,name,price,special_price,additional_attributes,is_in_stock',
      'L1,Laptop,simple,Dell Inspiron 15,549.000000,499.000000,"ram=8 GB,storage=512 GB SSD",1',
      'L2,Laptop,simple,Acer Aspire 5,449.000000,,"ram=8 GB,storage=256 GB SSD",0',
    );
    expect(reading.products).toMatchObject([{ values: { price: 499, ram: 8, storage: 512 } }]);
    expect(reasonsOf(reading)).toEqual(['3 is sold out']);
  });

  it('may give prices in minor units', async () => {
    const prices = { price: '64950', regular_price: '69900', currency_code: 'USD', currency_minor_unit: 2 };
    expect(valuesFor('price', await readLines(JSON.stringify([{ name: 'Acer laptop', prices }])))).toEqual([
      649.5,
    ]);
  });

  it('may leave the number of decimals blank for some', async () => {
    const read = await readLines('Name,Price,Currency minor unit', 'Acer laptop,64950,2', 'HP laptop,89900,');
    expect(valuesFor('price', read)).toEqual([649.5, 899]);
  });

  it('may escape its names for HTML', async () => {
    expect((await readNames('Acer Swift 14&quot; &amp; pen')).products).toMatchObject([
      { name: 'Acer Swift 14" & pen', values: { screen: 14 } },
    ]);
  });

  it('is PrestaShop’s', async () => {
    const reading = await readLines(
      'Product ID;Active (0/1);Name *;Price tax included;Feature(Name:Value:Position)',
      '1;1;Asus Zenbook 14;900;RAM:16 GB:0,Storage:512 GB SSD:1',
      '2;0;Asus Vivobook 15;600;RAM:8 GB:0,Storage:256 GB SSD:1',
    );
    expect(reading.products).toMatchObject([{ values: { price: 900, ram: 16, storage: 512 } }]);
    expect(reasonsOf(reading)).toEqual(['3 is not published']);
  });
});

describe('a table that lies on its side', () => {
  it.each([
    ['Our range,,\nSpec,Acer Swift,Dell XPS\nPrice,700,900\nInside,,\nRAM,8 GB,16 GB\nWeight,1.2 kg,1.4 kg'],
    ['{"Name":{"0":"Acer Swift","1":"Dell XPS"},"Price":{"0":700,"1":900},"RAM":{"0":8,"1":16}}'],
  ])('is turned upright: %j', async (text) => {
    expect((await readLines(text)).products).toMatchObject([
      { name: 'Acer Swift', values: { price: 700, ram: 8 } },
      { name: 'Dell XPS', values: { price: 900, ram: 16 } },
    ]);
  });
});

describe('a number of other goods', () => {
  it('is unknown where a measure that goes with it disagrees, while a true extreme stays', async () => {
    const usual = Array.from({ length: 200 }, (_, at) => {
      const power = Math.round(60 * 1.012 ** at);
      return `Car ${at},${power * 200},${power} hp,${Math.round(power * (1.3 + (at % 5) / 5))} Nm`;
    });
    const { products, problems } = await readLines(
      'Name,Price,Power,Torque',
      'Town car,15000,80 hp,1150 Nm',
      'Supercar,3000000,1400 hp,1600 Nm',
      ...usual,
    );
    expect(products.slice(0, 2).map(({ values }) => values)).toEqual([
      { price: 15_000, power: 80 },
      { price: 3_000_000, power: 1400, torque: 1600 },
    ]);
    expect(problems).toMatchObject([{ row: 2, column: 'Torque', text: '1150 Nm' }]);
  });
});
