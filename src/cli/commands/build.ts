import { splitProblems } from '../../catalog/model/column-notes';
import { describeFile } from '../../catalog/model/file-description';
import { InputError } from '../../catalog/model/input-error';
import { isPlainOrigin } from '../../site/content-policy';
import { alarmingChanges } from '../../site/feed-changes';
import { writeSite } from '../../site/folder';
import type { CatalogFile } from '../files/catalog-file';
import { type EarlierSite, openEarlierSite } from '../files/earlier-site';
import { describeHeldBack, describeMissingSkus, describeQuestions, tell } from '../files/owner-notes';
import { assembleSite } from '../files/site-files';
import { cannot } from '../system/errors';
import { beforeStopping } from '../system/signals';

export interface BuildOptions {
  out: string;
  settings?: string;
  model?: string;
  collector?: string;
  force?: boolean;
}

/** The collector's address is taken with or without the `/trails` that it prints. */
function trailsAddress(address: string): string {
  const url = URL.canParse(address) ? new URL(address) : undefined;
  if (!url || !isPlainOrigin(url.origin) || url.username || url.password || url.search) {
    throw new InputError('--collector takes a plain address such as https://trails.shop.example.');
  }
  return `${url.origin}${url.pathname.replace(/(?:\/trails)?\/*$/, '')}/trails`;
}

/** Refuses what only the settings can mend, so that `--force` does not get past it. */
function refuseUnsettled(file: CatalogFile): void {
  const { reading, settings } = file;
  if (reading.exposures[0]) throw new InputError(reading.exposures[0]);
  if (reading.questions.length > 0) {
    tell(describeQuestions(reading, settings));
    throw new InputError('Nothing was written. Build again with --settings and a file that has the answers.');
  }
  const [noSkus] = reading.catalog.skus
    ? []
    : describeMissingSkus(file.name, file.reading.catalog, file.settings);
  if (noSkus) throw new InputError(noSkus);
}

/** The keys of the attributes that the file still has, and that are hidden, held back or under a new label. */
function withdrawnKeys({ reading, settings }: CatalogFile): Set<string> {
  const hidden = Object.entries(settings?.attributes ?? {}).filter(([, { show }]) => show === false);
  const correctsAddresses = reading.columns.some(
    ({ header, examples }) =>
      settings?.columns?.[header] && examples.some((text) => /^(?:https?:)?\//i.test(text)),
  );
  return new Set([
    ...(correctsAddresses ? ['image', 'link'] : []),
    ...hidden.map(([key]) => key),
    ...reading.catalog.columns.map(({ attribute }) => attribute.key),
    ...reading.columns.flatMap(({ attribute = [], show }) => (show ? [] : attribute)),
  ]);
}

function signsOfBrokenFeed(file: CatalogFile, isSample: boolean, { catalog, isShop }: EarlierSite): string[] {
  if (isSample) return isShop ? ["No catalog was named, so the sample would replace your shop's site."] : [];
  const { emptyPriceColumn, published } = file.reading;
  if (emptyPriceColumn) return [`No product has a price, although there is a column "${emptyPriceColumn}".`];
  return catalog && isShop ? alarmingChanges(catalog, published, withdrawnKeys(file)) : [];
}

function summarise(file: CatalogFile, out: string): string[] {
  const { reading } = file;
  const { ids, noun, columns, skus, images, links } = reading.published;
  const shown = [
    ...columns.map(({ attribute }) => attribute.label),
    images && 'photos',
    links && 'links',
    skus && 'SKUs',
  ];
  const { cells, notes } = splitProblems(reading.problems);
  const counts = `Skipped rows: ${reading.skipped.length}. Problem cells: ${cells.length}.`;
  return [
    `Wrote a site with ${ids.length} ${ids.length === 1 ? noun.one : noun.many} to ${out}.`,
    `It publishes their names and: ${shown.filter(Boolean).join(', ')}.`,
    `${file.name} was read as ${describeFile(reading)}.`,
    ...notes.map(({ column, reason }) => `"${column}" ${reason}.`),
    ...describeMissingSkus(file.name, file.reading.catalog, file.settings),
    ...(reading.skipped.length + cells.length > 0 ? [`${counts} "weighup inspect" lists them.`] : []),
    ...describeHeldBack(reading.columns),
  ];
}

export async function build(
  path: string | undefined,
  { out, force, ...options }: BuildOptions,
): Promise<void> {
  if (out === '') throw new InputError('--out takes the folder to write the site in.');
  const earlier = await openEarlierSite(out);
  const { files, ...file } = await assembleSite(path, {
    ...options,
    collector: options.collector === undefined ? undefined : trailsAddress(options.collector),
    isClosed: path !== undefined,
    replaces: earlier.catalog,
  });
  refuseUnsettled(file);
  const signs = force ? [] : signsOfBrokenFeed(file, path === undefined, earlier);
  if (signs.length > 0) {
    tell(signs);
    throw new InputError(`Nothing was written to ${out}. If this is meant, build again with --force.`);
  }
  beforeStopping();
  try {
    writeSite(out, files);
  } catch (error) {
    if (error instanceof InputError) throw error;
    cannot('write', out)(error);
  }
  tell(summarise(file, out));
}
