import {
  type ColumnReport,
  UnclearColumnsError,
  type ColumnChoices,
  type FileReading,
} from '../../model/file-reading';
import type { Settings } from '../../model/settings-schema';
import type { Reading } from '../../model/types';
import { exposedNames, isHidden } from '../columns/hiding';
import { meaningsOf } from '../columns/meanings';
import { unmatchedHiding } from '../settings/column-settings';
import type { ReadTable } from '../values/find-fields';
import { reportColumns } from './column-reports';
import { isHeadedAs } from '../publishing/permission';
import type { Cells } from '../table/cells';

/** Why there is nothing to shop on, if there is nothing. A list of contacts has names and categories too. */
function whyNoCatalog(
  { catalog, problems, skipped }: Reading,
  { profile, layout }: ReadTable,
  settings: Settings,
): string | undefined {
  const first = problems[0] ?? skipped[0];
  const example = first ? ` (row ${first.row}: ${first.reason})` : '';
  if (!layout.names && catalog.ids.length === 0) return 'it has no column of names';
  if (catalog.ids.length === 0) return `no row is a ${catalog.noun.one}${example}`;
  const numbers = catalog.columns.filter(({ attribute }) => attribute.kind === 'number');
  const isKnownKind = profile.kind !== 'other' || settings.kind !== undefined;
  if ((isKnownKind ? catalog.columns : numbers).length > 0) return undefined;
  return `it has no prices or other numbers that can be read${example}`;
}

/** A column that is headed as the price, where a site would have no price and the owner has not asked for that. */
function emptyPriceColumn(
  { catalog }: Reading,
  { layout, fields }: ReadTable,
  heldBack: Cells[],
): string | undefined {
  const price = fields.find(({ field }) => field.attribute.style === 'money')?.field;
  if (!price || price.hidden) return undefined;
  const own = layout.fields.get(price.attribute.key);
  const hasPrices = catalog.columns.some(({ attribute }) => attribute.style === 'money');
  if (hasPrices && !(own && heldBack.includes(own))) return undefined;
  const meant = layout.columns.filter((cells) => !isHidden(cells));
  return (meant.find((cells) => isHeadedAs(price, cells)) ?? own)?.title;
}

/** What the settings seem meant to hide, and do not. */
async function exposuresOf(
  { catalog }: Reading,
  { table, layout }: ReadTable,
  columns: ColumnReport[],
  settings: Settings,
): Promise<string[]> {
  const missed = unmatchedHiding(table.problems, settings);
  if (missed.length === 0) return exposedNames(layout);
  const kept = table.columns.filter(({ correction }) => correction?.show).map(({ title }) => title);
  const { nearMisses } = await import('./near-misses');
  return [...exposedNames(layout), ...nearMisses(missed, columns, catalog, kept)];
}

/** What an owner needs to check a reading. Throws an `UnclearColumnsError` where the reading is no catalog. */
export async function reportOn(
  reading: Reading,
  read: ReadTable,
  heldBack: Cells[],
  fileName: string,
  settings: Settings,
): Promise<ColumnChoices & Pick<FileReading, 'exposures' | 'emptyPriceColumn'>> {
  const { questions = [], isAllInDoubt } = read.table;
  const choices = { columns: reportColumns(read, heldBack), meanings: meaningsOf(read.profile), questions };
  const cause = whyNoCatalog(reading, read, settings);
  if (isAllInDoubt || (cause && questions.length > 0 && reading.catalog.ids.length > 0)) {
    const asked = questions.map(({ text }) => text).join(' ');
    throw new UnclearColumnsError(
      `${fileName} has nothing to show until the settings answer this. ${asked}`,
      choices,
    );
  }
  if (cause) throw new UnclearColumnsError(`${fileName} does not look like a catalog: ${cause}.`, choices);
  const exposures = await exposuresOf(reading, read, choices.columns, settings);
  return { ...choices, exposures, emptyPriceColumn: emptyPriceColumn(reading, read, heldBack) };
}
