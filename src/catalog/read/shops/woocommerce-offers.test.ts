import { describe, expect, it } from 'vitest';
import { readLines, readWith, reasonsOf, valuesFor } from '../../../profiles/reading.fixture';

const HEADERS = [
  'ID;Type;SKU;Name;Published;In stock?;Regular price;Parent;Position;Attribute 1 name;Attribute 1 value(s);Attribute 2 name;Attribute 2 value(s)',
  'ID;Typ;Artikelnummer;Name;Veröffentlicht;Vorrätig?;Regulärer Preis;Übergeordnetes Produkt;Position;Attribut 1 Name;Attribut 1 Wert(e);Attribut 2 Name;Attribut 2 Wert(e)',
  'ID;Tipo;SKU;Nombre;Publicado;¿En inventario?;Precio normal;Superior;Posición;Nombre del atributo 1;Valor(es) del atributo 1;Nombre del atributo 2;Valor(es) del atributo 2',
];
const PARENT = '1;variable;w;Wren laptop;1;1;;;0;RAM;8 GB, 16 GB;SSD;256 GB, 1 TB';

describe.each(HEADERS)('a WooCommerce export', (header) => {
  it('offers a variation for any value in each, but for those that an earlier one takes', async () => {
    const read = await readWith(
      { settings: { version: 1, shop: { showSkus: true } } },
      header,
      PARENT,
      '2;variation;any;Wren laptop;1;1;600;w;2;RAM;;SSD;',
      '3;variation;top;Wren laptop - 16 GB, 1 TB;1;1;900;w;0;RAM;16 GB;SSD;1 TB',
      '4;variation;gone;Wren laptop - 16 GB, 256 GB;1;0;700;w;1;RAM;16 GB;SSD;256 GB',
      '5;variation;late;Wren laptop - 8 GB, 1 TB;1;1;800;w;3;RAM;8 GB;SSD;1 TB',
    );
    expect(
      read.products.map(({ name, values: { ram, storage, price } }) => [name, ram, storage, price]),
    ).toEqual([
      ['Wren laptop - 8 GB / 256 GB', 8, 256, 600],
      ['Wren laptop - 8 GB / 1 TB', 8, 1000, 600],
      ['Wren laptop - 16 GB, 1 TB', 16, 1000, 900],
    ]);
    expect(new Set(read.catalog.ids).size).toBe(3);
    expect(read.catalog.skus).toEqual(['any', 'any', 'top']);
    expect(reasonsOf(read).slice(1)).toEqual([
      '5 is sold out',
      '6 is never sold, as an earlier variation takes the same choices',
    ]);
  });

  it('leaves the id of its SKU to the first of them', async () => {
    const [open, fixed] = await Promise.all(
      ['', '256 GB'].map((size) =>
        readLines(header, PARENT, `2;variation;w8;Wren laptop;1;1;600;w;0;RAM;8 GB;SSD;${size}`),
      ),
    );
    expect(open!.catalog.ids[0]).toBe(fixed!.catalog.ids[0]);
  });

  it('skips what the shop cannot sell', async () => {
    const read = await readLines(
      header,
      PARENT,
      '2;simple;a;Acer laptop;1;1;;;0;RAM;8 GB;;',
      '3;external;b;Dell laptop;1;1;;;0;RAM;8 GB;;',
      '4;simple;c;HP laptop;1;backorder;500;;0;RAM;8 GB;;',
      '5;subscription;d;LG laptop;1;1;39;;0;RAM;8 GB;;',
    );
    expect(reasonsOf(read)).toEqual([
      '2 has no variations, so the shop cannot sell it',
      '3 has no price, so the shop cannot sell it',
    ]);
    expect(valuesFor('price', read)).toEqual([undefined, 500, undefined]);
  });
});

it('goes by the stock of a WooCommerce export that does not say what is in stock', async () => {
  const read = await readLines(
    'Type,Name,Stock,Backorders allowed?,Regular price',
    ...['0,0', '0,notify', ',0', '3,0'].map((stock, at) => `simple,Acer laptop ${at},${stock},500`),
  );
  expect(reasonsOf(read)).toEqual(['2 is sold out']);
});

it('reads a WooCommerce export whose flags and ids were saved with a decimal point', async () => {
  const read = await readLines(
    HEADERS[0]!,
    '1.0;variable;w;Wren laptop;1.0;1.0;;;0;RAM;8 GB, 16 GB;;',
    '2.0;variation;a;Wren laptop;1.0;1.0;600;id:1;0;RAM;8 GB;;',
    '3.0;variation;b;Wren laptop;1.0;0.0;700;id:1;0;RAM;16 GB;;',
    '4.0;simple;c;Acer laptop;-1.0;1.0;700;;0;RAM;16 GB;;',
  );
  expect(reasonsOf(read)).toEqual(['2 is sold as its variations', '4 is sold out', '5 is a draft']);
});

it.each(['Nitelik', 'Ominaisuus', '속성', 'Thuộc tính'])(
  'finds WooCommerce’s attributes headed "%s" by their shape',
  async (word) => {
    const attributes = [1, 2].flatMap((n) => ['a', 'b', 'c', 'd'].map((part) => `${word} ${n} ${part}`));
    const read = await readLines(
      `Type,Name,Regular price,Download 1 name,Download 1 URL,${attributes.join()}`,
      'simple,Acer laptop,500,Manual,https://a.test/m.pdf,RAM,16 GB,1,1,SSD,1 TB,0,1',
    );
    expect(read.products).toMatchObject([{ values: { ram: 16 } }]);
    expect(valuesFor('storage', read)).toEqual([undefined]);
  },
);

it('reports a sold-out variation for any value once', async () => {
  const rows = [
    '2;variation;a;Wren laptop;1;0;600;w;0;RAM;8 GB;SSD;',
    '3;simple;b;Acer laptop;1;1;500;;0;RAM;8 GB;;',
  ];
  expect(reasonsOf(await readLines(HEADERS[0]!, PARENT, ...rows)).slice(1)).toEqual(['3 is sold out']);
});
