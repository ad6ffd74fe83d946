// A file that has most of the products of one that was imported before is a newer copy of it, whatever its name.
import type { Reference } from '../../catalog/identity/references';
import { InputError } from '../../catalog/model/input-error';
import { openCatalog, type OpenCatalog, type OpenOptions } from '../catalog/open-catalog';
import { type CatalogSource, toSource } from '../catalog/source';
import { listCatalogs, storeExamples } from '../catalog/stored-catalogs';
import type { StoredCatalog } from '../storage/formats';
import { copyRecords } from '../storage/local-records';

export interface Imported {
  catalog: OpenCatalog;
  /** The earlier copy, whose corrections, visit and saved products it has taken over. */
  earlier?: StoredCatalog;
}

function tryOpening(source: CatalogSource, options: OpenOptions): Promise<OpenCatalog | InputError> {
  return openCatalog(source, options).catch((error: unknown) => {
    if (error instanceof InputError) return error;
    throw error;
  });
}

/** A stored catalog is read for this only once, and only when another file is imported. */
async function examplesOf(stored: StoredCatalog, { signal }: OpenOptions): Promise<readonly Reference[]> {
  if (stored.examples) return stored.examples;
  const catalog = await tryOpening(toSource(stored), { signal });
  if (catalog instanceof InputError) return [];
  const examples = await catalog.engine.ask([], { about: 'examples' }).finally(catalog.engine.stop);
  await storeExamples(stored, examples).catch(() => {});
  return examples;
}

async function hasMostOf(
  catalog: OpenCatalog | InputError,
  references: readonly Reference[],
): Promise<boolean> {
  if (catalog instanceof InputError) return false;
  const found = await catalog.engine.ask([], { about: 'references', references });
  // Two shops may number their goods alike, so an id alone proves nothing.
  return references.filter(({ name }, at) => found[at]?.name === name).length > references.length / 2;
}

function close(catalog: OpenCatalog | InputError): void {
  if (!(catalog instanceof InputError)) catalog.engine.stop();
}

/** Opens a file that this browser has not seen. The earlier copy stays as it is, in case this is only a part of it. */
export async function openNewFile(source: CatalogSource, options: OpenOptions): Promise<Imported> {
  const plain = await tryOpening(source, options);
  try {
    for (const earlier of await listCatalogs().catch(() => [])) {
      const { settings, fileName, key } = earlier;
      const examples = await examplesOf(earlier, options);
      // Without its corrections, a file may be unreadable or seem to hold other products.
      const mayBeCopy = plain instanceof InputError || fileName === source.file.name;
      if (!mayBeCopy && !(await hasMostOf(plain, examples))) continue;
      const catalog = settings ? await tryOpening({ ...source, settings }, options) : plain;
      if (!(catalog instanceof InputError) && (await hasMostOf(catalog, examples))) {
        if (catalog !== plain) close(plain);
        copyRecords(key, source.key);
        return { catalog, earlier };
      }
      if (catalog !== plain) close(catalog);
    }
    options.signal?.throwIfAborted();
  } catch (error) {
    close(plain);
    throw error;
  }
  if (plain instanceof InputError) throw plain;
  return { catalog: plain };
}
