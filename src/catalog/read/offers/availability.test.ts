import { describe, expect, it } from 'vitest';
import { quoted, type Read, readWith, reasonsOf } from '../../../profiles/reading.fixture';
import type { ColumnSettings } from '../../model/settings-schema';

function read(header: string, cells: string[], correction?: ColumnSettings): Promise<Read> {
  return readWith(
    { settings: { version: 1, columns: correction && { [header]: correction } } },
    `Name,Price,RAM,${header}`,
    ...cells.map((cell, row) => `Acer laptop ${row},${500 + row},8 GB,${quoted(cell)}`),
  );
}

const listed = ({ products }: Read, cells: string[]): string[] => products.map(({ row }) => cells[row - 2]!);

describe('only what is understood to be for sale is listed', () => {
  it.each<[string, string[], string[]]>([
    ['Disponibilidad', ['En stock', 'Últimas unidades'], ['Ya no disponible', 'Agotada', 'Próximamente']],
    ['Verfügbarkeit', ['Sofort lieferbar', 'Lieferbar in 2-3 Tagen'], ['Nicht mehr lieferbar', 'Vergriffen']],
    ['Disponibilité', ['En stock'], ['Plus disponible', 'Rupture de stock', 'Bientôt disponible']],
    ['Dostępność', ['Dostępny', '5 szt.'], ['Niedostępny', 'Brak', '0 szt.']],
    ['Наличие', ['Есть в наличии', 'Под заказ'], ['Нет в наличии', 'Снят с производства']],
    ['在庫', ['在庫あり'], ['在庫なし', '売り切れ']],
    [
      'Availability',
      ['Available', 'Pre-order', 'https://schema.org/InStock'],
      ['Not available', 'OutOfStock'],
    ],
    ['Stock', ['12', '10+', '>0', 'Only 2 left', '3.0', ''], ['0', '-1', '0.00', '0 in stock']],
    ['På lager', ['Ja'], ['Nei']],
    ['In stock', ['x'], ['']],
    ['Availability', [''], ['Sold out']],
    ['Status', ['New', 'Refurbished', ''], ['Sold']],
    ['Agotado', ['No', ''], ['Sí']],
    ['Tilanne', ['Varastossa'], ['Ei varastossa', 'Loppuunmyyty']],
    ['Info', ['Blue lid', 'Scratched', 'Boxed', 'With sleeve', 'No charger'], ['Sold out']],
    ['Remarks', ['', 'Sold in a sleeve'], ['SOLD']],
    ['Bemerkung', ['Kratzer am Deckel', 'mit Tasche'], ['verkauft', 'ausverkauft']],
    ['Date sold', [''], ['2031-03-01']],
    ['Lieferzeit', ['auf Anfrage', '0'], ['nicht lieferbar']],
    ['Hidden camera', ['Yes', 'No'], []],
    ['Parmak izi', ['Mevcut', 'Yok'], []],
    ['Fingerprint reader', ['Available', 'Unavailable'], []],
  ])('under %s', async (header, there, gone) => {
    const cells = [...gone, ...there];
    const reading = await read(header, cells);
    expect([listed(reading, cells), reading.questions]).toEqual([there, []]);
  });
});

describe('a cell that is not understood', () => {
  it.each([
    ['Availability', 'In stock', 'Ask in store'],
    ['Availability', 'In stock', 'Available from March'],
    ['Availability', 'In stock', '2031-03-01'],
    ['Disponibilità', 'Disponibile', 'In arrivo'],
    ['Beschikbaarheid', 'Op voorraad', 'Verwacht'],
    ['Stav', 'Skladem', 'Na dotaz'],
    ['Status', 'Active', 'Retired'],
    ['Status', '1', '2'],
    ['In stock', '✓', 'X'],
    ['Availability', 'In stock', 'Available in 2031'],
    ['Stock', '4', 'kifogyott'],
    ['Availability', 'In stock', ''],
  ])('under %s beside %s is asked about, and left out meanwhile: %s', async (header, there, open) => {
    const cells = [there, open];
    const reading = await read(header, cells);
    expect(listed(reading, cells)).toEqual([there]);
    expect(reading.questions).toMatchObject([{ text: expect.stringContaining(`"${open || '(blank)'}"`) }]);
    const answered = await Promise.all(
      reading.questions[0]!.answers.map(({ columns }) => read(header, cells, columns[header])),
    );
    expect(answered.map((other) => listed(other, cells))).toEqual([cells, [there], cells]);
    expect(answered.flatMap(({ questions }) => questions)).toEqual([]);
  });

  it('is not the blank beside a heading or a total', async () => {
    const lines = ['Name,Price,Availability', 'Gaming,,', 'Acer laptop,500,In stock', 'Total,500,'];
    const { products, questions } = await readWith({}, ...lines);
    expect([products.length, questions]).toEqual([1, []]);
  });

  it('is asked about where that leaves no product', async () => {
    await expect(read('Availability', ['Til', 'Uppselt'])).rejects.toMatchObject({
      choices: { questions: [{ text: expect.stringContaining('"Til" or "Uppselt"') }] },
    });
  });
});

it.each<ColumnSettings>([{ show: true }, { show: false }, { meaning: 'number' }, { meaning: 'category' }])(
  'a stock column set to %o still leaves out what is sold out',
  async (correction) => {
    expect(reasonsOf(await read('Stock', ['0', '3', '8'], correction))).toEqual(['2 is sold out']);
    expect(reasonsOf(await read('Note', ['Sold out', 'In stock'], correction))).toEqual(['2 is sold out']);
  },
);

it('a name that is marked as sold is left out, and the others keep their names', async () => {
  const gone = ['[VENDU] Kettle A', 'Kettle B - SOLD OUT', '** Ausverkauft ** Kettle C', 'Kettle D (sold)'];
  const there = ['Sold Out', 'Kettle E (sold singly)', 'Kettle F (Private)', 'Kettle G - RED'];
  const lines = [...gone, ...there].map((name, row) => `${name},${20 + row}`);
  const { products, questions } = await readWith({}, 'Name,Price', ...lines);
  expect([products.map(({ name }) => name), questions]).toEqual([there, []]);
});
