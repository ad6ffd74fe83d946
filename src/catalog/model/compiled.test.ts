import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { readCatalog } from '../../profiles/read-catalog';
import { compileCatalog, isCompiled, loadCompiled } from './compiled';

const KETTLES =
  'Name,Price,Image,Link\nSteel,$30,https://shop.example/a.jpg,\nGlass,,,https://shop.example/b\nTin,$9,,\n';

test.each([
  ['the sample', readFileSync('public/sample-laptops.csv')],
  ['a catalog with gaps, photos and links', Buffer.from(KETTLES)],
])('%s comes back from the compiled form as it was', async (_, bytes) => {
  const { catalog, kind } = await readCatalog(bytes, 'shop.csv');
  const text = compileCatalog({ catalog, kind });
  for (const form of [text, Buffer.from(text), await new Response(text).arrayBuffer()]) {
    expect(loadCompiled(form)).toEqual({ catalog, kind });
  }
});

test('a shop’s own JSON is not taken for it', () => {
  expect(isCompiled(Buffer.from('{"version":1,"products":[]}'))).toBe(false);
});

test.each([
  ['{"weighupCatalog":2}', 'is of version 2'],
  ['{"weighupCatalog":1,"ids":["a', 'damaged or cut short'],
  ['{"weighupCatalog":1,"ids":["a"],"names":[],"models":[0],"columns":[]}', 'damaged or cut short'],
])('%s is refused in a sentence', (text, cause) => {
  expect(() => loadCompiled(Buffer.from(text))).toThrow(cause);
});
