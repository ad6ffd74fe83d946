import { InputError } from '../../catalog/model/input-error';
import { tellDamaged } from '../storage/storage-trouble';
import { openCatalog, type OpenCatalog, type Opening } from './open-catalog';
import { toSource } from './source';

/** Opens a catalog that was imported before. Undefined if this browser does not have it. */
export async function openImported(key: string, opening?: Opening): Promise<OpenCatalog | undefined> {
  const stored = await (await import('./stored-catalogs')).findCatalog(key);
  if (!stored) return undefined;
  const source = toSource(stored);
  try {
    return await openCatalog(source, opening);
  } catch (error) {
    if (!(error instanceof InputError) || !source.settings) throw error;
    // Bad settings must not cost the catalog.
    tellDamaged();
    return openCatalog({ ...source, settings: undefined }, opening);
  }
}
