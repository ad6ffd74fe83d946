import { InputError } from '../../catalog/model/input-error';
import { notifyDamaged } from '../storage/local-records';
import { openCatalog, type OpenCatalog, type OpenOptions } from './open-catalog';
import { toSource } from './source';

/** Opens a catalog that was imported before. Undefined if this browser does not have it. */
export async function openImported(key: string, options?: OpenOptions): Promise<OpenCatalog | undefined> {
  const stored = await (await import('./stored-catalogs')).findCatalog(key);
  if (!stored) return undefined;
  const source = toSource(stored);
  try {
    return await openCatalog(source, options);
  } catch (error) {
    if (!(error instanceof InputError) || !source.settings) throw error;
    // Bad settings must not cost the catalog.
    notifyDamaged();
    return openCatalog({ ...source, settings: undefined }, options);
  }
}
