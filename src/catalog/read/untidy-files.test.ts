import { describe, expect, it } from 'vitest';
import {
  attributesOf,
  quoted,
  readColumn,
  readLines,
  reasonsOf,
  valuesFor,
} from '../../profiles/reading.fixture';

describe('headers and units in other languages', () => {
  it.each([
    [
      'RUB',
      'Наименование;Цена, руб.;Оперативная память;Объем SSD;Диагональ экрана;Вес, кг',
      '55 000;16 ГБ;1 ТБ;14";1,2',
    ],
    ['JPY', '商品名;価格(税込);メモリ;ストレージ;画面サイズ;重量', '5.5万円;16GB;SSD 1TB;14型;約1200g'],
    ['CNY', '商品名称;售价;内存;硬盘;屏幕尺寸;重量', '¥55000;16G;1T固态;14英寸;1.2千克'],
    ['KRW', '상품명;판매가;램;저장용량;화면크기;무게', '55,000원;16GB;1TB;14인치;1.2kg'],
    ['VND', 'Tên;Giá;RAM;Ổ cứng;Màn hình;Trọng lượng', '55.000đ;16 GB;SSD 1 TB;14 inch;1.2 kg'],
    ['CZK', 'Název;Cena s DPH;Operační paměť;Kapacita disku;Úhlopříčka;Hmotnost', '55 000 Kč;16;1000;14;1,2'],
    ['SEK', 'Namn;Pris (SEK);Minne;Lagring;Skärmstorlek;Vikt', '55 000:-;16 GB;1 TB;14 tum;1,2 kg'],
  ])('are read with prices in %s', async (currency, header, cells) => {
    const read = await readLines(header, `Acer Swift 3;${cells}`);
    expect(read.products[0]!.values).toEqual({
      price: 55_000,
      ram: 16,
      storage: 1000,
      screen: 14,
      weight: 1.2,
      brand: 'Acer',
    });
    expect(attributesOf(read).price!.unit).toBe(currency);
  });

  it.each(['Закупочная цена', 'Оптовая цена', '仕入価格', '进货价', '매입가격', 'Giá nhập', 'Nákupní cena'])(
    'keep %s private',
    async (header) => {
      expect(valuesFor('price', await readColumn(header, '$400'))).toEqual([undefined]);
    },
  );

  it('still label other goods in their own words', async () => {
    const read = await readLines('Название,Цена,Вес', 'Палатка А,5000,2', 'Палатка Б,7000,3');
    expect(Object.keys(attributesOf(read))).toEqual(['price', 'вес']);
  });
});

describe('what is sold out', () => {
  it.each([
    ['Available quantity', '0', '3'],
    ['Qty', '0', '3'],
    ['Наличие', 'нет в наличии', 'в наличии'],
    ['Lagerstatus', 'Slut i lager', 'I lager'],
    ['Price', 'SOLD', '500'],
    ['Sold', 'Yes', '1'],
    ['Can be sold', 'FALSE', 'TRUE'],
  ])('is told from %s', async (header, gone, there) => {
    expect(reasonsOf(await readColumn(header, gone, there))).toEqual(['2 is sold out']);
  });
});

describe('a sheet kept by hand', () => {
  it.each([
    ['Model,Price,Memory,,Screen,Weight\n,(EUR),RAM (GB),SSD (GB),Size,(lb)'],
    [',,Memory,,Display,\nModel,Price,RAM,SSD,Size,Weight (lb)'],
    ['Model,Price,RAM,Storage,Screen,Weight\n,EUR,GB,GB,inch,lb'],
  ])('may have two rows of headers: %j', async (header) => {
    expect((await readLines(header, 'Acer Swift 3,649,8,512,14,2.2')).products).toMatchObject([
      { values: { price: 649, ram: 8, storage: 512, screen: 14, weight: 1 } },
    ]);
  });

  it('may merge the cells of one model, and says so', async () => {
    const read = await readLines(
      'Model,RAM,SSD,Price',
      'Dell XPS,8,256,900',
      ',16,512,999',
      'HP Envy,8,256,700',
      ',16,512,799',
      ',,,3398',
    );
    expect(read.catalog.names).toEqual(['Dell XPS', 'Dell XPS', 'HP Envy', 'HP Envy']);
    expect(read.problems).toMatchObject([{ row: 1, column: 'Model' }]);
  });

  it('gives no laptop the brand above where it names its own', async () => {
    const read = await readLines(
      'Brand,Model,RAM,Price',
      'Dell,XPS,8,900',
      ',ThinkPad X1,8,700',
      ',Aspire 5,8,500',
    );
    expect(valuesFor('brand', read)).toEqual(['Dell', 'Lenovo', 'Acer']);
  });

  it('may have ditto marks, headings, totals and notes', async () => {
    const read = await readLines(
      'Model,RAM,Price',
      'LENOVO LAPTOPS,,',
      'ThinkPad T480,8GB,189',
      `ThinkPad T490,${quoted('"')},239`,
      'Total stock value,,428',
      '* Each laptop has a 1 year guarantee,,',
    );
    expect(valuesFor('ram', read)).toEqual([8, 8]);
    expect([...read.rows]).toEqual([3, 4]);
  });
});

describe('a column that lists specs', () => {
  it.each([
    ['Specifications', 'RAM: 16 | SSD: 512 | Screen size: 14 | Price: 5'],
    ['Specs', "{'RAM': '16 GB', 'Storage': '512 GB', 'Screen Size': '35.56 cm'}"],
    ['additional_attributes', 'ram=16,screen_size=14,ssd=512'],
    ['Config', 'i5 12th Gen/16/512/W11/14.0 FHD'],
  ])('is read under %s', async (header, cell) => {
    const { products } = await readLines(`Name,Price,${header}`, `Acer laptop,500,${quoted(cell)}`);
    expect(products[0]!.values).toMatchObject({ price: 500, ram: 16, storage: 512, screen: 14 });
  });

  it('may pair memory with storage', async () => {
    const { products } = await readLines('Name,RAM/SSD', 'Laptop A,16/512', 'Laptop B,32GB / 1TB');
    expect(products).toMatchObject([
      { values: { ram: 16, storage: 512 } },
      { values: { ram: 32, storage: 1000 } },
    ]);
  });
});

describe('JSON of another shape', () => {
  const laptop = (name: string): object => ({ name, price: 500, ram: 8 });
  const [a, b] = [laptop('Laptop A'), laptop('Laptop B')];
  const specs = (name: string): object => ({
    name,
    price: 500,
    attributes: [{ id: 1, name: 'RAM', options: ['8 GB'] }],
  });
  it.each<[string, object]>([
    ['columns and rows', { columns: Object.keys(a), data: [Object.values(a), Object.values(b)] }],
    [
      'categories',
      {
        categories: [
          { name: 'Work', products: [a] },
          { name: 'Play', products: [b] },
        ],
      },
    ],
    ['a list for each department', { work: [a], play: [b], soldOut: [laptop('Laptop C')] }],
    ['attributes with options', [specs('Laptop A'), specs('Laptop B')]],
  ])('is read as %s', async (_, value) => {
    const values = { price: 500, ram: 8 };
    expect((await readLines(JSON.stringify(value))).products).toMatchObject([
      { name: 'Laptop A', values },
      { name: 'Laptop B', values },
    ]);
  });

  it('is read as GraphQL wraps variants', async () => {
    const edges = [8, 16].map((ram) => ({ node: { title: `${ram}GB / 512GB`, price: 100 * ram } }));
    const read = await readLines(
      JSON.stringify({ edges: [{ node: { title: 'Acer laptop', variants: { edges } } }] }),
    );
    expect(read.products).toMatchObject([
      { values: { price: 800, ram: 8 } },
      { values: { price: 1600, ram: 16 } },
    ]);
  });

  it('is read as Schema.org writes it', async () => {
    const product = (name: string, state: string): object => ({
      name,
      weight: { value: 2.2, unitCode: 'LBR' },
      offers: { price: 500, priceCurrency: 'CAD', availability: `https://schema.org/${state}` },
    });
    const read = await readLines(
      JSON.stringify([product('Laptop A', 'InStock'), product('Laptop B', 'OutOfStock')]),
    );
    expect([valuesFor('weight', read), attributesOf(read).price!.unit]).toEqual([[1], 'CAD']);
  });
});
