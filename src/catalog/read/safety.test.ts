import { describe, expect, it } from 'vitest';
import { attributesOf, readLines, reasonsOf, valuesFor } from '../../profiles/reading.fixture';

const PRIVATE =
  `Cost, unit_cost, costPrice, COGS, Buy price, Purchase Price, Wholesale price, Trade price, Margin %, Profit,
  Supplier, Vendor price, Stock, Qty on hand, Units sold, Internal notes, Einkaufspreis, EK-Preis, Lagerbestand, Lieferant,
  Prix d’achat, Marge, Fournisseur, Precio de compra, Coste, Proveedor, Prezzo di acquisto, Custo, Inkoopprijs,
  Net buy, Buy (USD), Ex works, EXW price, Unit price FOB, We pay, MAP, MAP price, Minimum advertised price, Source, Bought from`.split(
    /,\s+/,
  );

describe('a column that is not for shoppers', () => {
  it.each(PRIVATE)('is neither price nor attribute when headed %s', async (header) => {
    for (const name of ['Laptop', 'Kettle']) {
      const read = await readLines(`Name,${header},Weight`, `${name} A,$417,1 kg`, `${name} B,$523,2 kg`);
      expect(Object.keys(attributesOf(read))).toEqual(['weight']);
      expect(read.columns[1]).toMatchObject({ private: true, examples: [] });
    }
  });

  it('does not include internal storage', async () => {
    expect(valuesFor('storage', await readLines('Name,Internal storage', 'Laptop,512 GB'))).toEqual([512]);
  });

  it.each(['Power source', 'Light source', 'Source of heat', 'Key fob', 'Map updates', 'Heavy duty'])(
    'does not include a spec headed %s',
    async (header) => {
      const { columns } = await readLines(`Name,Price,${header}`, 'Lamp A,20,Yes', 'Lamp B,30,No');
      expect(columns[2]).toMatchObject({ private: false, show: true });
    },
  );

  it('still says what is sold out, and is asked about where nobody may keep the count', async () => {
    expect(reasonsOf(await readLines('Name,Price,Stock', 'A,5,0', 'B,6,3'))).toEqual(['2 is sold out']);
    await expect(readLines('Name,Price,Stock', 'A,5,0', 'B,6,0')).rejects.toThrow('where "Stock" says "0"');
  });
});

describe('an address', () => {
  it('is kept only if it is http(s)', async () => {
    const cells = [
      'https://a.test/a b.jpg',
      'javascript:alert(1)',
      'data:image/png;x',
      '//a.test/b.jpg',
      'http://',
    ];
    const { catalog } = await readLines(
      'Name,Price,Image',
      ...cells.map((cell, row) => `Kettle ${row},5,${cell}`),
    );
    expect(catalog.images).toEqual(['https://a.test/a%20b.jpg', undefined, undefined, undefined, undefined]);
  });
});

describe('a value that is plausible only alone', () => {
  it('is a strong card in a laptop with integrated graphics or a low-power processor', async () => {
    const read = await readLines(
      'Name,CPU,Graphics type,Graphics',
      'Laptop A,Ryzen 7 6850H,Integrated,Radeon RX 6800M',
      'Laptop B,Ryzen 7 6850U,,Radeon RX 6800M',
      'Laptop C with RTX 4060,Ryzen 7 6800H,Integrated,RTX 4060',
      'Laptop D,Ryzen 7 6800H,Dedicated,Radeon RX 6800M',
    );
    expect(valuesFor('gpu', read).map(Boolean)).toEqual([false, false, true, true]);
    expect(read.problems[0]!.reason).toBe('does not go with "Integrated", so treated as unknown');
  });

  it('is an Apple chip in another maker’s laptop, but not under a reseller’s name', async () => {
    const read = await readLines(
      'Name,Brand,CPU,GPU',
      'Chromebook Flip CM1,Asus,Apple M1,Apple M1',
      'MacBook Air,Apple,Apple M1,Apple M1',
      'MacBook Air 13,Second Byte,Apple M1,Apple M1',
    );
    for (const key of ['cpu', 'gpu']) expect(valuesFor(key, read).map(Boolean)).toEqual([false, true, true]);
    expect(read.problems[0]!.reason).toBe('does not go with "ASUS", so treated as unknown');
  });

  it('is 64 GB beside a Celeron, or 30 hours from a small battery', async () => {
    const { products } = await readLines(
      'Name,CPU,RAM,Battery life,Battery capacity',
      'Laptop,Celeron N4020,64,30,32',
    );
    expect(Object.keys(products[0]!.values)).toEqual(['cpu', 'batteryCapacity']);
  });

  it('is a price that lost a digit', async () => {
    const rows = [1900, 2000, 2100, 2200, 199].map((price) => `Laptop ${price},Core i9-13900H,32,${price}`);
    expect(valuesFor('price', await readLines('Name,CPU,RAM,Price', ...rows)).at(-1)).toBeUndefined();
  });
});

describe('a very long text', () => {
  const long = (unit: string): string => unit.repeat(200_000);

  it.each([
    ['a header', `Name,Price,${long('(')}\nSaw,5,1\nAxe,6,2`],
    ['a unit below a header', `Name,Price,Weight,Depth\n,EUR,kg,${long('(')}\nSaw,5,1,1\nAxe,6,2,2`],
    [
      'a surcharge',
      `handleId,fieldType,name,price,surcharge\np1,Product,Saw,500,\np1,Variant,,,${long('1')}`,
    ],
  ])('does not stall the reading as %s', async (_, text) => {
    const start = performance.now();
    expect((await readLines(text)).products).not.toEqual([]);
    expect(performance.now() - start).toBeLessThan(10_000);
  });
});
