import { describe, expect, it } from 'vitest';
import { type Read, readWith, valuesFor } from '../../../profiles/reading.fixture';
import type { Settings } from '../../model/settings-schema';

const PRICES = [480, 720, 1000, 1360, 2200];
const NONE = PRICES.map(() => undefined);

type Column = (price: number, row: number) => number | string;
const same: Column = (price) => price;
const times =
  (factor: number): Column =>
  (price, row) =>
    Math.round(price * factor) + row;
const euros =
  (column: Column): Column =>
  (price, row) =>
    `${column(price, row)} €`;
const secondRow =
  (factor: number): Column =>
  (price, row) =>
    row === 1 ? price * factor : '';

function read(columns: Record<string, Column>, corrections?: Settings['columns']): Promise<Read> {
  return readWith(
    { settings: { version: 1, columns: corrections } },
    ['Name', 'RAM', ...Object.keys(columns)].join(';'),
    ...PRICES.map((price, row) =>
      [`Acer laptop ${row}`, '16 GB', ...Object.values(columns).map((cell) => cell(price, row))].join(';'),
    ),
  );
}

describe('the price is settled', () => {
  it.each([
    ['Precio instalador', 'PVP'],
    ['Precio base', 'Precio de venta'],
    ['Fachhandelspreis', 'Endkundenpreis'],
    ['Prix revendeur', 'Prix public TTC'],
    ['Prezzo rivenditore', 'Prezzo al pubblico'],
    ['Cena dla partnerów', 'Cena detaliczna'],
    ['Tukkuhinta', 'Hinta'],
    ['Preis netto', 'Preis inkl. 19% MwSt.'],
    ['Price', 'Price incl. VAT'],
    ['Partner', 'Laptop price (zł)'],
    ['Dealer price', 'RRP'],
    ['Dealer sale price', 'Price'],
    ['Sale price ex VAT', 'Price'],
  ])('beside a lower %s by %s, in either order', async (lower, plain) => {
    for (const columns of [
      { [lower]: times(0.75), [plain]: same },
      { [plain]: same, [lower]: times(0.75) },
    ]) {
      const reading = await read(columns);
      expect([valuesFor('price', reading), reading.questions]).toEqual([PRICES, []]);
      expect(reading.catalog.formerPrices).toBeUndefined();
    }
  });

  it.each<[string, Column]>([
    ['MSRP', times(1.1)],
    ['Competitor price', times(1.05)],
    ['Price (CHF)', (price) => `CHF ${price + 40}`],
    ['Price discount', () => 15],
    ['Shipping', () => '9 €'],
    ['Down payment', euros(secondRow(0.75))],
    ['Fan speed', (_, row) => 1200 - 50 * row],
  ])('by a plain header beside %s, which is no former price', async (header, column) => {
    const reading = await read({ Price: euros(same), [header]: column });
    expect([valuesFor('price', reading), reading.questions]).toEqual([PRICES, []]);
    expect(reading.catalog.formerPrices).toBeUndefined();
  });
});

describe('the owner is asked, and no price is read', () => {
  it.each<Record<string, Column>>([
    { 'Precio A': times(0.75), 'Precio B': same },
    { Prijs: times(0.75), Winkel: same },
    { Preis: times(0.8), Ladenpreis: same },
    { Price: times(0.7), RRP: same },
    { 'Our price': times(0.75), 'Retail price': same },
    { Heildsala: euros(times(0.75)), Smásala: euros(same) },
    { Hinta: same, Tarjoushinta: secondRow(0.9) },
    { 'Net price': times(0.8), 'List price': same },
    { 'Precio con IVA': times(0.75), PVP: same },
    { 经销价: same },
    { 'Sales price': times(0.75), 'Retail price': same },
    { 'Prix HT': same },
    { Nettopreis: same },
    { 'Precio + IVA': same },
    { Price: (price) => `£${price} + VAT` },
    { Preis: (price) => `${price} € zzgl. MwSt.` },
    { 'Precio distribuidor': same },
    { 'Dealer price': same },
    { Anzahlung: euros(same) },
    { 'Monthly price': same },
    { 'Price %': same },
    { 'Old price': same },
  ])('of %o', async (columns) => {
    const reading = await read(columns);
    expect(valuesFor('price', reading)).toEqual(NONE);
    expect(reading.questions).toHaveLength(1);
    const { text, answers } = reading.questions[0]!;
    for (const header of Object.keys(columns)) expect(text).toContain(`"${header}"`);
    for (const answer of answers) expect((await read(columns, answer.columns)).questions).toEqual([]);
    const right = Object.keys(columns).find((header) => `${columns[header]!(480, 0)}`.includes('480'))!;
    expect(valuesFor('price', await read(columns, { [right]: { meaning: 'price' } }))).toEqual(PRICES);
  });

  it('where the title above the headers says that tax is not included', async () => {
    const reading = await readWith({}, 'All prices exclude VAT,,', 'Name,RAM,Price', 'Acer laptop,8 GB,500');
    expect(reading.questions[0]!.text).toContain('"addTax"');
  });

  it('even where the price is the only number', async () => {
    await expect(readWith({}, 'Name,Trade price', 'Saw,5', 'Axe,6')).rejects.toMatchObject({
      message: expect.stringContaining('Is "Trade price" the full price'),
      choices: { questions: [expect.anything()] },
    });
  });
});

it('tax is added to the price, and to its sale and former prices', async () => {
  const reading = await read(
    { 'Price ex VAT': same, 'Sale price ex VAT': secondRow(0.5) },
    { 'Price ex VAT': { meaning: 'price', addTax: 25 } },
  );
  expect(valuesFor('price', reading)).toEqual([600, 450, 1250, 1700, 2750]);
  expect(reading.catalog.formerPrices).toEqual([0, 900, 0, 0, 0]);
});

describe('the former price', () => {
  const reduced: Column = (price, row) => (row === 1 ? 540 : price);

  it.each<Record<string, Column>>([
    { Price: same, 'Sale price': secondRow(0.75) },
    { Preis: same, Aktionspreis: secondRow(0.75) },
    { Price: reduced, 'Compare at price': same },
    { 'Prix barré': secondRow(1), Prix: reduced },
    { 'Precio anterior': secondRow(1), Precio: reduced },
    { 'Precio normal': same, Precio: reduced },
    { Was: secondRow(1), Now: reduced },
    { Price: same, 'Final price': reduced },
    { Price: same, 'Final price': secondRow(0.75) },
  ])('is kept from %o', async (columns) => {
    const reading = await read(columns);
    expect(valuesFor('price', reading)).toEqual(PRICES.with(1, 540));
    expect(reading.catalog.formerPrices).toEqual([0, 720, 0, 0, 0]);
  });

  it.each<[Record<string, Column>, Settings['columns']?]>([
    [{ MSRP: same, 'Sale price': secondRow(0.75) }],
    [{ Price: reduced, 'Old dealer price': same }],
    [{ Price: reduced, 'Old price': same }, { 'Old price': { show: false } }],
  ])('is not taken from %o', async (columns, corrections) => {
    const reading = await read(columns, corrections);
    expect(valuesFor('price', reading)).toEqual(PRICES.with(1, 540));
    expect(reading.catalog.formerPrices).toBeUndefined();
  });
});

describe('a price without its tax', () => {
  it.each<[string, Record<string, Column>]>([
    ['a word after the amount', { Preis: (price) => `${price} € netto` }],
    ['a word after the currency’s code', { Prix: (price) => `${price} EUR HT` }],
    ['the tax beside it', { Price: same, VAT: (price) => (price * 0.2).toFixed(2) }],
  ])('is known by %s, and asked about', async (_, columns) => {
    const reading = await read(columns);
    expect(valuesFor('price', reading)).toEqual(NONE);
    expect(reading.questions).toMatchObject([{ text: expect.stringContaining('addTax') }]);
  });

  it.each<[string, Column]>([
    ['the tax that it includes', (price) => (price / 6).toFixed(2)],
    ['a rate', (_, row) => (row % 2 ? 20 : 5)],
  ])('is not one beside %s', async (_, VAT) => {
    const reading = await read({ Price: same, VAT });
    expect([valuesFor('price', reading), reading.questions]).toEqual([PRICES, []]);
  });
});
