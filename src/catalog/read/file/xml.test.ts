import { expect, it } from 'vitest';
import { readLines, valuesFor } from '../../../profiles/reading.fixture';

const listOf = (record: (name: string, price: number) => string): string =>
  [500, 600, 700].map((price, row) => record(`Acer laptop ${row}`, price)).join('');

const GROUPS =
  '<gruppe><id>1</id><titel>Büro</titel></gruppe><gruppe><id>2</id><titel>Spiele</titel></gruppe>';
const ARTICLES = listOf(
  (name, price) => `<artikel><nr>A${price}</nr><name>${name}</name><preis>${price}</preis></artikel>`,
);

it.each([
  ['after a list of something else', `${GROUPS}${ARTICLES}`],
  ['with attributes', listOf((name, price) => `<o price="${price}"><name>${name}</name></o>`)],
  ['with nothing but attributes', listOf((name, price) => `<row name="${name}" price="${price}"/>`)],
])('products under any element name are found %s', async (_, body) => {
  const reading = await readLines(`<?xml version="1.0"?><export>${body}</export>`);
  expect(valuesFor('price', reading)).toEqual([500, 600, 700]);
});

it('such a list is refused where it is cut off', async () => {
  await expect(readLines(`<?xml version="1.0"?><export>${ARTICLES}`)).rejects.toThrow('looks cut off');
});
