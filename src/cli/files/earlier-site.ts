import { readFile } from 'node:fs/promises';
import { join } from 'node:path';
import { loadCompiled } from '../../catalog/model/compiled';
import type { Catalog } from '../../catalog/model/types';

export interface EarlierSite {
  catalog?: Catalog;
  /** It holds a shop's own catalog, and not the sample. */
  isShop: boolean;
}

/** The site in a folder. A new folder has none, and a damaged one must not stand in the way of its own repair. */
export async function openEarlierSite(folder: string): Promise<EarlierSite> {
  const catalog = await readFile(join(folder, 'catalog.json'))
    .then((bytes) => loadCompiled(bytes).catalog)
    .catch(() => undefined);
  const isShop = await readFile(join(folder, 'shop.json'), 'utf8')
    .then((text) => (JSON.parse(text) as { sample?: unknown }).sample !== true)
    .catch(() => catalog !== undefined);
  return { catalog, isShop };
}
