import { expect, test } from 'vitest';
import { readLines } from '../profiles/reading.fixture';
import { alarmingChanges } from './feed-changes';

type Row = { name: string; price: string; weight: string };
type Change = (row: Row, at: number) => Partial<Row> | undefined;

async function feed(size: number, change: Change = () => ({})) {
  const rows = Array.from({ length: size }, (_, at) => {
    const row = { name: `Kettle K${at}`, price: `$${40 + at}`, weight: `${900 + 5 * at} g` };
    const changed = change(row, at);
    return changed ? Object.values({ ...row, ...changed }).join() : [];
  });
  return (await readLines('Name,Price,Weight', ...rows.flat())).published;
}

const changesTo = async (size: number, change?: Change, withdrawn: string[] = []): Promise<string[]> =>
  alarmingChanges(await feed(40), await feed(size, change), new Set(withdrawn));

test.each<[string, number, Change | undefined]>([
  ['nothing', 40, undefined],
  ['a quarter sold and others added', 50, (_, at) => (at % 4 ? {} : undefined)],
  ['five times as many', 200, undefined],
  ['a sale at half price', 40, (_, at) => ({ price: `$${(40 + at) / 2}` })],
  [
    'a few prices missing or mended',
    40,
    (_, at) => (at < 3 ? { price: '' } : at < 6 ? { price: '$130' } : {}),
  ],
])('%s is an ordinary change', async (_, size, change) => {
  expect(await changesTo(size, change)).toEqual([]);
});

test.each<[string, number, Change | undefined]>([
  ['The site has 40 products, and the file only 3', 3, undefined],
  ['the file only 20', 20, undefined],
  ['Price is known for 0%', 40, () => ({ price: '' })],
  ['Price is known for 50%', 40, (_, at) => (at % 2 ? { price: '' } : {})],
  ['Weight is known for 0%', 40, () => ({ weight: '' })],
  ['as from $40 to $4,000', 40, ({ price }) => ({ price: `${price}00` })],
  ['Price has more than doubled or halved for 40', 40, () => ({ price: '$1' })],
  ['Price is $59 for all 40', 40, () => ({ price: '$59' })],
  ['Price is in EUR', 40, ({ price }) => ({ price: price.replace('$', '€') })],
  ['Weight has more than doubled', 40, ({ weight }) => ({ weight: weight.replace(' ', '0 ') })],
  ['other goods: it has 5 of', 40, (_, at) => (at < 5 ? {} : { name: `Toaster T${at}` })],
])('it says: %s', async (said, size, change) => {
  expect(await changesTo(size, change)).toEqual([expect.stringContaining(said)]);
});

test('an attribute that the owner withdraws is not missed', async () => {
  expect(await changesTo(40, () => ({ weight: '' }), ['weight'])).toEqual([]);
});

test('photos that have gone are missed, unless the owner withdraws them', async () => {
  const catalog = await feed(40);
  const earlier = { ...catalog, images: catalog.ids.map((id) => `https://shop.example/${id}.jpg`) };
  expect(alarmingChanges(earlier, catalog, new Set())).toEqual([
    'A photo is known for 0% of the products, and on the site for 100%.',
  ]);
  expect(alarmingChanges(earlier, catalog, new Set(['image']))).toEqual([]);
});
