import { describe, expect, it } from 'vitest';
import { readWith, reasonsOf, valuesFor } from '../../../profiles/reading.fixture';

const HEADERS = {
  English:
    'ID;Type;SKU;Name;Published;Date sale price starts;Date sale price ends;In stock?;Weight (kg);Sale price;Regular price;Images;Parent;Attribute 1 name;Attribute 1 value(s);Attribute 2 name;Attribute 2 value(s)',
  German:
    'ID;Typ;Artikelnummer;Name;Veröffentlicht;Datum, an dem Angebotspreis beginnt;Datum, an dem Angebotspreis endet;Vorrätig?;Gewicht (kg);Angebotspreis;Regulärer Preis;Bilder;Übergeordnetes Produkt;Attribut 1 Name;Attribut 1 Wert(e);Attribut 2 Name;Attribut 2 Wert(e)',
  French:
    'ID;Type;UGS;Nom;Publié;Date de début de promo;Date de fin de promo;En stock ?;Poids (kg);Tarif promo;Tarif régulier;Images;Parent;Nom de l’attribut 1;Valeur(s) de l’attribut 1;Nom de l’attribut 2;Valeur(s) de l’attribut 2',
  Spanish:
    'ID;Tipo;SKU;Nombre;Publicado;Día en que empieza el precio rebajado;Día en que termina el precio rebajado;¿En inventario?;Peso (kg);Precio rebajado;Precio normal;Imágenes;Superior;Nombre del atributo 1;Valor(es) del atributo 1;Nombre del atributo 2;Valor(es) del atributo 2',
};
const ROWS = [
  '1;variable;zen;Zenbook;1;;;1;0,99;;;https://a.test/1.jpg, https://a.test/2.jpg;;RAM;8 GB, 16 GB;Display;13\\,3 Zoll',
  '2;variation;z8;Zenbook - 8 GB;1;2030-05-01 0:00:00;2030-05-31 23:59:59;1;;749,50;799;;zen;RAM;8 GB;;',
  '3;variation;z16;Zenbook - 16 GB;1;;2030-04-30;backorder;;849;899;;id:1;RAM;16 GB;;',
  '4;simple;asp;Aspire <table>;1;;;1;1,7;;499;;;Display;15\\,6 Zoll;RAM;4 GB',
  "5;simple;xps;XPS 13;'-1;;;1;;;999;;;;;;",
  '6;simple;t14;ThinkPad T14;1;;;0;;;999;;;;;;',
];
const today = '2030-05-31';

describe('a laptop shop’s WooCommerce export', () => {
  it.each(Object.entries(HEADERS))('reads in %s', async (_, header) => {
    const read = await readWith({ today }, header, ...ROWS);
    expect(read.products).toMatchObject([
      { model: 0, values: { price: 749.5, ram: 8, screen: 13.3, weight: 0.99 } },
      { model: 0, values: { price: 899, ram: 16, screen: 13.3, weight: 0.99 } },
      { name: 'Acer Aspire <table>', values: { price: 499, ram: 4, screen: 15.6, weight: 1.7 } },
    ]);
    expect(reasonsOf(read)).toEqual(['2 is sold as its variations', '6 is a draft', '7 is sold out']);
    expect(read.catalog.images![1]).toBe('https://a.test/1.jpg');
  });

  it.each([['2030-04-30'], ['2030-06-01'], [undefined]])('has no sale in May on %s', async (day) => {
    expect(valuesFor('price', await readWith({ today: day }, HEADERS.English, ...ROWS))[0]).toBe(799);
  });

  it('reads a full export in any other language by the order of its columns', async () => {
    const header = Array.from(
      { length: 39 },
      (_, at) => `Sarake ${at}${at === 18 ? ' (kg)' : at > 18 && at < 22 ? ' (cm)' : ''}`,
    );
    const row =
      '7,simple,a,Zenbook,1,0,visible,,,,,taxable,,1,4,,0,0,1.3,30,21,2,1,,700,800,Kannettavat'.padEnd(
        99,
        ',',
      );
    const { products } = await readWith({}, header.join(), row);
    expect(products).toMatchObject([{ name: 'ASUS Zenbook', values: { price: 700, weight: 1.3 } }]);
  });
});
