import { describe, expect, it } from 'vitest';
import { readLines, valuesFor } from '../../../profiles/reading.fixture';

const PAIRS = [
  'Processor',
  'Core i5-1235U',
  'RAM',
  '8 GB',
  'Storage',
  '1 TB',
  'Weight',
  '1.4 kg',
  'Brand',
  'HP',
];

describe('the header', () => {
  it.each([
    ['English', 'Name', 'Price', 'Spec', 'Value'],
    ['German', 'Bezeichnung', 'Preis', 'Merkmal', 'Wert'],
    ['Polish', 'Nazwa', 'Cena', 'Cecha', 'Wartość'],
    ['Japanese', '商品名', '価格', '項目', '内容'],
    ['an unknown language', 'Nimi', 'Hinta', 'Tieto', 'Arvo'],
  ])('in %s is never a product that names its specs', async (_, name, price, spec, value) => {
    const header = [name, price, ...PAIRS.map((_, at) => `${at % 2 ? value : spec} ${(at >> 1) + 1}`)];
    const rows = ['A', 'B', 'C'].map((model, at) => [`HP laptop ${model}`, `€${500 + at}`, ...PAIRS].join());
    const read = await readLines('Spring list', header.join(), ...rows);
    expect([...read.rows]).toEqual([3, 4, 5]);
    expect(valuesFor('price', read)).toEqual([500, 501, 502]);
  });

  it('may lack a cell that the products have, in any language', async () => {
    const read = await readLines(',Teltta,Paino,Korkeus', '0,Halti Alta,2.1,110', '1,Halti Vaelta,3.4,125');
    expect(read.catalog.names).toEqual(['Halti Alta', 'Halti Vaelta']);
  });

  it('may be numbers in part', async () => {
    const read = await readLines(
      'Name,Price,2029,2030,2031',
      'Trail boot,on request,yes,no,no',
      'City boot,90,no,no,yes',
    );
    expect([...read.rows]).toEqual([2, 3]);
  });

  it('may stand under a letterhead', async () => {
    const read = await readLines(
      'Corner Shop,High Street,Leeds',
      'Date,2030-01-05',
      'Name,Price,RAM,SSD',
      'HP laptop,500,8,256',
    );
    expect(read.products).toMatchObject([{ row: 4, values: { price: 500, ram: 8 } }]);
  });
});
