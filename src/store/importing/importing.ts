// The ways to put another catalog in use. Each reads it in full first, so a failure leaves what was open.
import { UnclearColumnsError } from '../../catalog/model/file-reading';
import { InputError } from '../../catalog/model/input-error';
import type { Settings } from '../../catalog/model/settings-schema';
import { refusePast } from '../../catalog/read/file/limits';
import { formatCount } from '../../ui/sentence';
import { openImported } from '../catalog/imported';
import { describeOpenFailure, openCatalog, type OpenOptions } from '../catalog/open-catalog';
import { openShop } from '../catalog/shop';
import { importedKey, type CatalogSource } from '../catalog/source';
import { storeCatalog } from '../catalog/stored-catalogs';
import { switchTo } from '../history/arrival';
import { notify } from '../notices';
import { checkColumns, type FileToCheck, useImportStore } from './import-store';
import { type Imported, openNewFile } from './newer-copy';

const { getState, setState } = useImportStore;

/** Shows progress and offers to cancel. The catalog asked for last is the one that stays. */
async function whileReading(name: string, work: (options: OpenOptions) => Promise<void>): Promise<void> {
  getState().reading?.cancel();
  notify('file', undefined);
  const controller = new AbortController();
  const { signal } = controller;
  const cancel = (): void => {
    if (!signal.aborted) setState({ reading: null });
    controller.abort();
  };
  const onProgress = (share: number): void => {
    if (!signal.aborted) setState({ reading: { name, share, cancel } });
  };
  onProgress(0);
  try {
    await work({ onProgress, signal });
  } catch (error) {
    if (signal.aborted) return;
    notify('file', {
      tone: 'error',
      title: 'That file could not be opened',
      text: describeOpenFailure(error),
    });
  } finally {
    cancel();
  }
}

function askAbout(file: FileToCheck): void {
  const { questions = [] } = file.catalog ? file.catalog.report : file.choices;
  if (questions.length > 0) checkColumns({ ...file, asks: questions });
}

async function storeAndUse({ catalog, earlier }: Imported, carryOver: boolean): Promise<void> {
  const { source, size, noun, skippedRows, problemCells } = catalog;
  const isStored = await storeCatalog(source).then(
    () => true,
    () => false,
  );
  await switchTo(catalog, { carryOver });
  const remarks = [
    earlier && `Your visit, saved ${noun.many} and corrections carry over from the earlier ${earlier.name}.`,
    skippedRows > 0 && `We left out ${formatCount(skippedRows, 'row')}.`,
    problemCells > 0 && `We could not use ${formatCount(problemCells, 'cell')}.`,
    !isStored && 'This browser could not save it, so next time you will need to open the file again.',
  ];
  notify('file', {
    tone: isStored ? 'info' : 'error',
    title: `Opened ${formatCount(size, noun.one, noun.many)} from ${source.name}`,
    text: remarks.filter(Boolean).join(' '),
    action: { label: 'Check columns', take: () => checkColumns({ source, catalog }) },
  });
  askAbout({ source, catalog });
}

/** For a file that could not be opened. Only unclear columns can be mended here. */
function offerColumns(source: CatalogSource, error: unknown): void {
  if (!(error instanceof UnclearColumnsError)) throw error;
  const { message, choices } = error;
  const file = { source, choices, reason: message };
  notify('file', {
    tone: 'error',
    title: 'That file could not be opened',
    text: message,
    action: {
      label: 'Say what its columns mean',
      take: () => checkColumns(file),
    },
  });
  askAbout(file);
}

export function importFile(picked: File): Promise<void> {
  const { name } = picked;
  return whileReading(name, async (options) => {
    refusePast('megabytes', picked.size / 1e6, name);
    // A picked file cannot be read again once it has been changed on disk.
    const bytes = await picked.arrayBuffer().catch(() => {
      throw new InputError(`${name} is a folder, or a file that the browser may not read.`);
    });
    const file = new File([bytes], name);
    const source = { key: await importedKey(file), name, sample: false, file };
    try {
      // The same file again keeps the corrections that were made to it.
      const known = await openImported(source.key, options);
      await storeAndUse(known ? { catalog: known } : await openNewFile(source, options), false);
    } catch (error) {
      offerColumns(source, error);
    }
  });
}

/** Corrections to the shop's own catalog make an imported copy of it. */
export function importCorrected(
  source: CatalogSource,
  settings: Settings,
  carryOver: boolean,
): Promise<void> {
  return whileReading(source.name, async (options) => {
    const corrected = { ...source, key: await importedKey(source.file), settings, copiedAt: undefined };
    try {
      await storeAndUse({ catalog: await openCatalog(corrected, options) }, carryOver);
    } catch (error) {
      offerColumns(corrected, error);
    }
  });
}

export function switchToImported({ key, name }: Pick<CatalogSource, 'key' | 'name'>): Promise<void> {
  return whileReading(name, async (options) => {
    const catalog = await openImported(key, options);
    if (!catalog) throw new InputError(`${name} is no longer in this browser.`);
    await switchTo(catalog);
  });
}

export function switchToShop(): Promise<void> {
  return whileReading('the shop’s catalog', async (options) => switchTo(await openShop(options)));
}
