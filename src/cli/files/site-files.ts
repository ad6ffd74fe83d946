import { createHash } from 'node:crypto';
import { existsSync } from 'node:fs';
import { readdir, readFile } from 'node:fs/promises';
import { dirname, join, resolve } from 'node:path';
import { fileURLToPath } from 'node:url';
import { withAliasesFrom } from '../../catalog/identity/aliases';
import { compileCatalog } from '../../catalog/model/compiled';
import { InputError } from '../../catalog/model/input-error';
import type { Catalog } from '../../catalog/model/types';
import type { SiteFiles } from '../../site/folder';
import { customisePage } from '../../site/html';
import { logoAddress } from '../../site/logo';
import { cannot } from '../system/errors';
import { type CatalogFile, openCatalogFile } from './catalog-file';
import { openModelFile } from './model-file';
import { describeHeldBack, describeQuestions, tell } from './owner-notes';

/** From the built command, whose files all lie in `dist/cli`. */
const PAGE = fileURLToPath(new URL('../page', import.meta.url));
const SAMPLE = join(PAGE, 'sample-laptops.csv');

export interface SiteOptions {
  settings?: string;
  model?: string;
  /** Where the page posts trails. */
  collector?: string;
  /** A shop's own site names no file and offers no other catalogs. */
  isClosed?: boolean;
  /** The catalog of a site that this one replaces, and whose product ids it goes on answering to. */
  replaces?: Catalog;
}

async function pageFiles(): Promise<SiteFiles> {
  if (!existsSync(PAGE)) throw new InputError('The page is not built yet: run "npm run build".');
  const assets = (await readdir(join(PAGE, 'assets'))).map((name) => `assets/${name}`);
  const files: SiteFiles = new Map();
  for (const path of ['index.html', 'shop.json', 'favicon.svg', 'embed.js', 'sw.js', ...assets]) {
    files.set(path, await readFile(join(PAGE, path)));
  }
  return files;
}

async function openLogo(logo: string, settingsPath = ''): Promise<string> {
  const path = resolve(dirname(settingsPath), logo);
  return logoAddress(await readFile(path).catch(cannot('open', path)), logo);
}

/** How the service worker tells that its copy of a file is out of date. */
const revisionOf = (text: string): string => createHash('md5').update(text).digest('hex');

/** Every file of the site for a catalog, or for the sample. The catalog's own file is not among them. */
export async function assembleSite(
  path: string | undefined,
  options: SiteOptions,
): Promise<CatalogFile & { files: SiteFiles }> {
  const { collector, isClosed } = options;
  const files = await pageFiles();
  const textOf = (name: string): string => String(files.get(name));
  const { name: fileName, settings, reading } = await openCatalogFile(path ?? SAMPLE, options.settings);
  const { name, logo, accent, hosts, cart } = settings?.shop ?? {};

  const html = customisePage(textOf('index.html'), {
    name,
    accent,
    logo: logo && (await openLogo(logo, options.settings)),
    hosts: hosts?.map((host) => new URL(host).origin),
    cart,
    isClosed,
    images: isClosed ? (reading.catalog.images ?? []) : 'any',
    collector,
  });
  files.set('sw.js', textOf('sw.js').replace(revisionOf(textOf('index.html')), revisionOf(html)));
  files.set('index.html', html);
  const { kind, published: catalog } = reading;
  if (catalog.columns.length === 0) {
    tell([...describeQuestions(reading, settings), ...describeHeldBack(reading.columns)]);
    throw new InputError(`${fileName} leaves a site nothing to compare products by.`);
  }
  const earlier = options.replaces;
  files.set(
    'catalog.json',
    compileCatalog({ kind, catalog: earlier ? withAliasesFrom(earlier, catalog) : catalog }),
  );
  if (options.model !== undefined)
    files.set('model.json', JSON.stringify(await openModelFile(options.model)));

  const shop = {
    ...(JSON.parse(textOf('shop.json')) as object),
    ...(path !== undefined && { name: name ?? (isClosed ? 'Our catalog' : fileName), sample: false }),
    collector,
    // A model that was asked for by name comes before the collector's.
    model: files.has('model.json') ? 'model.json' : collector?.replace(/trails$/, 'model.json'),
  };
  return { files: files.set('shop.json', JSON.stringify(shop)), name: fileName, settings, reading };
}
