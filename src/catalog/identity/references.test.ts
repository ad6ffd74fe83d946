import { readFileSync } from 'node:fs';
import Papa from 'papaparse';
import { describe, expect, test } from 'vitest';
import { readLines, readWith } from '../../profiles/reading.fixture';
import { dataPath, hasRealData } from '../real-data.fixture';
import { likelyProductWithId } from './likely-look-up';
import { findAgain, referTo } from './references';

const HEADER = 'Name,Price,Processor,RAM,Storage,Screen,Weight (kg),Battery life (h),OS';
const OURS = 'Lenovo IdeaPad 5,700,Core i5-1235U,8,512,14,1.4,10,Windows 11';
const OTHER = 'Dell XPS 13,1200,Core i7-1255U,16,512,13.4,1.2,12,Windows 11';

/** Where the first product of one file is in another. */
async function follow(before: string[], after: string[]) {
  const reference = referTo((await readLines(...before)).catalog, 0);
  return findAgain((await readLines(...after)).catalog, JSON.parse(JSON.stringify(reference)));
}

const edited = (row: string, edits: Record<string, string>) =>
  Object.entries(edits).reduce((text, [from, to]) => text.replace(from, to), row);

test.each([
  ['a corrected battery', { ',10,': ',11,' }],
  ['a corrected memory', { ',8,': ',16,' }],
  ['a cell that is emptied', { ',10,': ',,' }],
  ['a remark after the name', { 'Pad 5': 'Pad 5 (SALE)' }],
  ['a remark before the name', { Lenovo: 'NEW! Lenovo', 700: '650' }],
  ['a reworded name at a new price', { 'Pad 5': 'Pad 5 Laptop', 700: '650' }],
  [
    'a remark, a corrected battery and a new price at once',
    { 'Pad 5': 'Pad 5 - 20% off', ',10,': ',11,', 700: '560' },
  ],
])('a product is found after %s', async (_, edits) => {
  expect(await follow([HEADER, OURS, OTHER], [HEADER, OTHER, edited(OURS, edits)])).toBe(1);
});

test.each([
  ['a new configuration at another price', { ',8,': ',16,', 700: '800' }],
  ['the next generation', { 1235: '1335', ',10,': ',11,' }],
  ['a model whose name differs in one word', { 'Pad 5': 'Pad 3' }],
  ['a later model of the same name', { 'Pad 5': 'Pad 5 Gen 2' }],
  ['a row of the same name that states no specs', { 'Core i5-1235U,8,512,14': ',,,' }],
  ['another model with the same specs', { 'Lenovo IdeaPad 5': 'HP Pavilion 14' }],
])('%s does not pass for it', async (_, edits) => {
  expect(await follow([HEADER, OURS, OTHER], [HEADER, OTHER, edited(OURS, edits)])).toBeUndefined();
});

describe.each([
  ['only its memory', { ',8,': ',16,' }],
  ['only its system', { 'Windows 11': 'Linux' }],
  ['only its price', { 700: '900' }],
  ['a remark', { 'Pad 5': 'Pad 5 (Blue)' }],
])('beside a product that differs in %s', (_, edits) => {
  const sibling = edited(OURS, edits);
  const withPanels = ([header, ...rows]: string[]) => [`${header},Panel`, ...rows.map((row) => `${row},IPS`)];

  test.each([(lines: string[]) => lines, withPanels])(
    'it is gone when its own row is (%#)',
    async (change) => {
      expect(await follow([HEADER, OURS, sibling], change([HEADER, sibling, OTHER]))).toBeUndefined();
    },
  );

  test.each([{ 700: '650' }, { 700: '950' }, { ',10,': ',11,' }, {}])(
    'it is found after the edit %j',
    async (edit) => {
      expect(await follow([HEADER, OURS, sibling], withPanels([HEADER, sibling, edited(OURS, edit)]))).toBe(
        1,
      );
    },
  );
});

test('of two rows that only the price sets apart, each follows the nearer price when both change', async () => {
  const at = (price: string) => edited(OURS, { 700: price });
  expect(await follow([HEADER, at('700'), at('900')], [HEADER, at('810'), at('630')])).toBe(1);
});

test.each([
  ['has its memory blanked', { ',8,': ',16,', 700: '800' }, { ',16,': ',,' }],
  ['has a new price', { 700: '900' }, { 900: '890' }],
])('a sibling that %s does not pass for it', async (_, difference, edit) => {
  const sibling = edited(OURS, difference);
  expect(await follow([HEADER, OURS, sibling], [HEADER, edited(sibling, edit), OTHER])).toBeUndefined();
});

test('a sibling that leaves and returns does not pass for it', async () => {
  const sibling = edited(OURS, { 'Windows 11': 'Linux' });
  const read = async (...rows: string[]) => (await readLines(HEADER, ...rows)).catalog;
  const reference = referTo(await read(OURS), 0, referTo(await read(OURS, sibling), 0));
  expect(findAgain(await read(sibling), reference)).toBeUndefined();
});

test('a product is found when a column becomes its SKU', async () => {
  const lines = [`${HEADER},Ref`, `${OURS},A1`, `${OTHER},B2`];
  const before = (await readLines(...lines)).catalog;
  const after = (await readWith({ settings: { version: 1, columns: { Ref: { meaning: 'sku' } } } }, ...lines))
    .catalog;
  expect(after.ids[1]).not.toBe(before.ids[1]);
  expect(findAgain(after, referTo(before, 1))).toBe(1);
});

test.each([{ ',10,': ',11,' }, { 'Pad 5': 'Pad 5 (For parts)' }])(
  'a new SKU with the edit %j is another product',
  async (edit) => {
    const next = edited(OURS, edit);
    expect(await follow([`SKU,${HEADER}`, `A1,${OURS}`], [`SKU,${HEADER}`, `A2,${next}`])).toBeUndefined();
  },
);

test('with only names and prices to go by, a remark is forgiven but a rewording is not', async () => {
  const before = ['Name,Price', 'Alba kettle 15,30'];
  expect(await follow(before, ['Name,Price', 'Alba kettle 15 (SALE),25'])).toBe(0);
  expect(await follow(before, ['Name,Price', 'Alba kettle 15 Pro,30'])).toBeUndefined();
});

test('a bare id leads to an edited row only where no other has its name', async () => {
  const [id] = (await readLines(HEADER, OURS)).catalog.ids;
  const [first, second] = [edited(OURS, { ',10,': ',11,' }), edited(OURS, { ',8,': ',16,' })];
  expect(likelyProductWithId((await readLines(HEADER, OTHER, first)).catalog, id!)).toBe(1);
  expect(likelyProductWithId((await readLines(HEADER, first, second)).catalog, id!)).toBeUndefined();
});

describe.skipIf(!hasRealData).each([
  ['laptops-kaggle-2017.csv', 'Product', 'Price_euros', 'Weight', '1.99kg'],
  ['laptops-bestbuy-2023.csv', 'Product Name', 'Price', 'Battery Life (up to)', '7.25 hours'],
  ['laptops-smartprix-2024.csv', 'name', 'price', 'battery', '47 Wh'],
])('in %s', (file, name, price, spec, corrected) => {
  /** Of every 25th product, those that are not where they should be after their rows were changed or removed. */
  async function misplaced(change: (row: Record<string, string>) => Record<string, string> | undefined) {
    const text = readFileSync(dataPath(`catalogs/${file}`), 'utf8');
    const rows = Papa.parse<Record<string, string>>(text, { header: true, skipEmptyLines: true }).data;
    const before = await readLines(Papa.unparse(rows));
    const repeated = new Set(
      before.skipped.map(({ reason }) => Number(/same as row (\d+)/.exec(reason)?.[1])),
    );
    const followed = before.products.filter(({ row }, at) => at % 25 === 0 && !repeated.has(row));
    const changed = rows.map((cells, at) =>
      followed.some(({ row }) => row === at + 2) ? change(cells) : cells,
    );
    const after = await readLines(
      Papa.unparse(
        changed.map((cells) => cells ?? {}),
        { columns: Object.keys(rows[0]!) },
      ),
    );
    return followed.filter(({ id, row }) => {
      const found = findAgain(after.catalog, referTo(before.catalog, before.catalog.ids.indexOf(id)));
      return after.rows[found!] !== (changed[row - 2] && row);
    });
  }

  test('products are found after a sale and a correction', async () => {
    const onSale = (row) => ({
      ...row,
      [name]: `${row[name]} (SALE)`,
      [price]: row[price].replace(/\d(?=\d\d\b)/, '0'),
      [spec]: corrected,
    });
    expect(await misplaced(onSale)).toEqual([]);
  });

  test('no other product passes for one that is removed', async () => {
    expect(await misplaced(() => undefined)).toEqual([]);
  });
});
