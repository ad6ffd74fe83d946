// The shop's catalog, with a stored copy for when the shop cannot be reached.
import { openCatalog, type OpenCatalog, type OpenOptions } from './open-catalog';
import { openServed, UnreachableError } from './served';
import { toSource, type CatalogSource } from './source';

async function lastCopy(failure: unknown): Promise<CatalogSource> {
  if (!(failure instanceof UnreachableError)) throw failure;
  const storage = await import('./stored-catalogs').catch(() => undefined);
  const copy = await storage?.findCatalog(storage.SHOP_COPY);
  if (!copy) throw failure;
  return { ...toSource(copy), copiedAt: copy.keptAt };
}

async function storeCopy(source: CatalogSource): Promise<void> {
  const { storeCatalog, deleteCatalog, SHOP_COPY } = await import('./stored-catalogs');
  // No copy is better than one that is known to be out of date.
  await storeCatalog(source, SHOP_COPY).catch(() => deleteCatalog(SHOP_COPY));
}

/** Opens what the shop serves now. Only if it cannot be reached is the copy from last time used. */
export async function openShop(options?: OpenOptions): Promise<OpenCatalog> {
  try {
    const catalog = await openServed(options);
    storeCopy(catalog.source).catch(() => {});
    return catalog;
  } catch (failure) {
    return openCatalog(await lastCopy(failure), options);
  }
}
