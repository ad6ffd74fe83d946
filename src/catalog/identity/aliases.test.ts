import { expect, test } from 'vitest';
import { readLines } from '../../profiles/reading.fixture';
import { withAliasesFrom } from './aliases';
import { productWithId } from './look-up';

const read = async (code: string, ...rams: number[]) =>
  (await readLines('Name,Price,RAM,Code', ...rams.map((ram) => `Acer laptop,${ram}0,${ram},${code}`)))
    .catalog;

test('a rebuilt site answers to the ids of earlier builds, but not for a product that is gone', async () => {
  const first = await read('a', 8, 16, 32);
  const second = withAliasesFrom(first, await read('b', 16, 8));
  const third = withAliasesFrom(second, await read('b', 64, 8, 16));
  expect(first.ids.map((id) => productWithId(second, id))).toEqual([1, 0, undefined]);
  expect(first.ids.map((id) => productWithId(third, id))).toEqual([1, 2, undefined]);
});

test('building the same file again changes nothing', async () => {
  const catalog = await read('a', 8, 16);
  expect(withAliasesFrom(catalog, catalog)).toEqual(catalog);
});

test('a column that changes with every export does not make the aliases grow for ever', async () => {
  let site = await read('', 8);
  for (const code of 'abcdefg') site = withAliasesFrom(site, await read(code, 8));
  expect(site.aliases).toHaveLength(4);
  expect(productWithId(site, (await read('f', 8)).ids[0]!)).toBe(0);
});
