import { laptops } from '../../profiles/laptop/profile';
import { type FileReading, type ReadOptions, UnclearColumnsError } from '../model/file-reading';
import { InputError } from '../model/input-error';
import type { Settings } from '../model/settings-schema';
import type { Reading } from '../model/types';
import { unmatched, unmatchedHiding } from './columns/corrections';
import { exposedNames } from './columns/hiding';
import { meaningsOf } from './columns/meanings';
import { openFile } from './file/formats';
import type { Sheet } from './file/sheet';
import { upright } from './file/upright';
import { headerFit } from './headers/headers';
import { unavailability } from './offers/availability';
import { withCurrentSales } from './offers/sales';
import { assemble } from './products/assemble';
import { repaired } from './repairs/repairs';
import { reportColumns } from './report/column-reports';
import { plainTable } from './shops/exports';
import { skipRows, type Table, toTable } from './table/table';
import { withUnitsJoined } from './table/unit-columns';
import { understand, type Understanding } from './understand';

const fit = (cells: string[]): number => headerFit(laptops, cells);

/** Why there is nothing to shop on, if there is nothing. A list of contacts has names and categories too. */
function lack(
  { catalog, problems, skipped }: Reading,
  { kind, layout }: Understanding,
  settings: Settings,
): string | undefined {
  const first = problems[0] ?? skipped[0];
  const example = first ? ` (row ${first.row}: ${first.reason})` : '';
  if (!layout.names && catalog.ids.length === 0) return 'it has no column of names';
  if (catalog.ids.length === 0) return `no row is a ${catalog.noun.one}${example}`;
  const numbers = catalog.columns.filter(({ attribute }) => attribute.kind === 'number');
  const isVouchedFor = kind === 'laptop' || settings.kind !== undefined;
  if ((isVouchedFor ? catalog.columns : numbers).length > 0) return undefined;
  return `it has no prices or other numbers that can be read${example}`;
}

function bytesOf(content: ArrayBuffer | ArrayBufferView): Uint8Array {
  if (ArrayBuffer.isView(content))
    return new Uint8Array(content.buffer, content.byteOffset, content.byteLength);
  // A caller without types may pass a text or a File. `instanceof` would refuse a buffer from another frame.
  if (typeof content?.byteLength === 'number') return new Uint8Array(content);
  throw new TypeError("readCatalog takes a file's bytes, as a Uint8Array or an ArrayBuffer.");
}

/** Reads a shop's file as it is. Where it cannot, it throws an `InputError` that names the cause. */
export async function readWithProfiles(
  content: ArrayBuffer | ArrayBufferView,
  fileName: string,
  options: ReadOptions = {},
): Promise<FileReading> {
  const settings: Settings = options.settings
    ? (await import('../model/settings-schema')).parseSettings(options.settings)
    : { version: 1 };
  const stage = (from: number, to: number) => (share: number) =>
    options.onProgress?.(from + share * (to - from));

  const { sheet, encoding } = settings;
  const file = await openFile(bytesOf(content), {
    fileName,
    fit,
    sheet,
    encoding,
    onProgress: stage(0, 0.4),
  });
  const tableOf = (cells: Sheet): Table => toTable(upright(cells, fileName, fit), fileName, fit);
  const forSale = (plain: Table): Table => {
    const whole = withUnitsJoined(plain);
    return withCurrentSales(skipRows(whole, unavailability(whole.columns)), options.today);
  };
  const written = tableOf(file.sheet);
  const known = await plainTable(written);
  const { table: mended, shop } = await repaired(written, known, settings);
  const table = forSale(mended);
  if (table.rows.length === 0) {
    const { row, reason } = table.skipped.at(-1)!;
    throw new InputError(`${fileName} has no product that is for sale: row ${row}, for one, ${reason}.`);
  }

  const occasion = { fileName, settings, onProgress: stage(0.4, 0.8) };
  const understanding = await understand(table, occasion);
  const keys = understanding.fields.map(({ field }) => field.attribute.key);
  const strangers = Object.keys(settings.attributes ?? {}).filter((key) => !keys.includes(key));
  const problems = [...table.problems, ...strangers.map((key) => unmatched(key, table))];
  const reading = assemble({ ...table, problems }, understanding);
  const choices = {
    columns: reportColumns(table, understanding),
    meanings: meaningsOf(understanding.profile),
  };
  const cause = lack(reading, understanding, settings);
  if (cause) throw new UnclearColumnsError(`${fileName} does not look like a catalog: ${cause}.`, choices);
  const exposures = exposedNames(understanding.layout);
  const missed = unmatchedHiding(problems, settings);
  if (missed.length > 0) {
    const kept = table.columns.filter(({ correction }) => correction?.show).map(({ title }) => title);
    const { nearMisses } = await import('./report/near-misses');
    exposures.push(...nearMisses(missed, choices.columns, reading.catalog, kept));
  }
  options.onProgress?.(1);
  const format = shop ? `${shop} ${file.format}` : file.format;
  return { ...reading, ...choices, exposures, format, kind: understanding.kind, sheets: file.sheets };
}
