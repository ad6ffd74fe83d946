import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { afterAll, describe, expect, it } from 'vitest';
import { openCatalogFile } from './catalog-file';

const folder = mkdtempSync(join(tmpdir(), 'weighup-'));
afterAll(() => rmSync(folder, { recursive: true }));

function saved(name: string, text: string): string {
  writeFileSync(join(folder, name), text);
  return join(folder, name);
}

const shop = saved(
  'shop.csv',
  'Name,Price,Sale price,Sale ends\nKettle,30,25,2999-01-01\nToaster,40,20,2001-01-01\n',
);

describe('a catalog on the command line', () => {
  it('is read with its settings file and today’s sale prices', async () => {
    const { reading } = await openCatalogFile(
      shop,
      saved('a.json', '\ufeff{ "version": 1, "currency": "EUR" }'),
    );
    expect(reading.catalog.columns).toMatchObject([{ attribute: { unit: 'EUR' }, levels: [25, 40] }]);
  });

  it.each([
    ['{ "version": 1,', /b\.json is not valid JSON/],
    ['{ "version": 1, "colour": "red" }', /b\.json, colour is not a setting/],
  ])('is refused with the settings %s', async (text, cause) => {
    await expect(openCatalogFile(shop, saved('b.json', text))).rejects.toThrow(cause);
  });
});
