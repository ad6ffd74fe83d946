import { openCatalog, type OpenCatalog, type Opening } from './open-catalog';
import { openServed, UnreachableError } from './served';
import { toSource, type Source } from './source';

async function lastCopy(failure: unknown): Promise<Source> {
  if (!(failure instanceof UnreachableError)) throw failure;
  const storage = await import('./stored-catalogs').catch(() => undefined);
  const copy = await storage?.findCatalog(storage.SHOP_COPY);
  if (!copy) throw failure;
  return { ...toSource(copy), copiedAt: copy.keptAt };
}

async function keepCopy(source: Source): Promise<void> {
  const { keepCatalog, deleteCatalog, SHOP_COPY } = await import('./stored-catalogs');
  // No copy is better than one that is known to be out of date.
  await keepCatalog(source, SHOP_COPY).catch(() => deleteCatalog(SHOP_COPY));
}

/** Opens what the shop serves now. Only if it cannot be reached does the copy from last time stand in. */
export async function openShop(opening?: Opening): Promise<OpenCatalog> {
  try {
    const catalog = await openServed(opening);
    keepCopy(catalog.source).catch(() => {});
    return catalog;
  } catch (failure) {
    return openCatalog(await lastCopy(failure), opening);
  }
}
