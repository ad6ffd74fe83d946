import { expect, it } from 'vitest';
import { type Read, readWith, reasonsOf } from '../../../profiles/reading.fixture';
import type { Settings } from '../../model/settings-schema';

const COUNTS = ['7', '0', '13', '2'];

function read(headers: string, cells: string[], columns?: Settings['columns']): Promise<Read> {
  return readWith(
    { settings: { version: 1, columns } },
    headers,
    ...cells.map((cell, row) => `Acer laptop ${row},${500 + row},${cell}`),
  );
}

it.each(['Stock Leeds,Stock York', 'Bestand Nord,Bestand Süd', 'Warehouse 1,Warehouse 2'])(
  'the places in %s are added up',
  async (headers) => {
    const reading = await read(`Name,Price,${headers}`, ['0,2', '0,0', '3,0', '0,', ',']);
    expect([reasonsOf(reading), reading.questions]).toEqual([['3 is sold out', '5 is sold out'], []]);
  },
);

it.each([
  'Name,Price,Units left',
  'Name,Price,Shop stock',
  'Název,Cena,Počet kusů',
  'Nimi,Hinta,Saldo',
  'Name,Price,Jäljellä',
])('a 0 in %s is asked about', async (headers) => {
  const { products, questions } = await read(headers, COUNTS);
  expect([products.length, questions]).toMatchObject([3, [{ text: expect.stringContaining('says "0"') }]]);
  const answered = await Promise.all(
    questions[0]!.answers.map(({ columns }) => read(headers, COUNTS, columns)),
  );
  expect(answered.map((other) => other.products.length)).toEqual([4, 3, 4]);
  expect(answered.flatMap((other) => other.questions)).toEqual([]);
});

it.each<[string, string[]]>([
  ['Name,Price,Reviews', COUNTS],
  ['Name,Price,Port quantity', COUNTS],
  ['Name,Price,Min stock', COUNTS],
  ['Název,Cena,Počet USB', COUNTS],
  ['Název,Cena,Sleva', ['10', '0', '25', '5']],
  ['Název,Cena,Záruka', ['24', '0', '12', '36']],
  ['Název,Cena,Recenze,Skladem', ['7,1', '0,4', '13,2', '2,9']],
])('a 0 in %s is no stock', async (headers, cells) => {
  const { products, questions } = await read(headers, cells);
  expect([products.length, questions]).toEqual([4, []]);
});
