import { matches } from '../../model/pattern';
import { makerIn } from '../columns/name-words';
import { rowKindTest } from '../kind/row-kind';
import type { SheetWords } from '../profile/sheet-words';
import { type Cells, sampleRows, textAt } from '../table/cells';
import { isRowCounter } from '../table/row-counter';
import type { FieldFindings, ReadTable } from '../values/find-fields';

/** For each row that repeats an earlier one, that earlier row. */
function findRepeats(allColumns: readonly Cells[], rowCount: number): Map<number, number> {
  const columns = allColumns.filter((cells) => !isRowCounter(cells));
  const repeats = new Map<number, number>();
  if (columns.some(({ texts }) => texts.length > rowCount)) return repeats;
  const rowWith = new Map<number, number>();
  for (let row = 0; row < rowCount; row++) {
    let key = 0;
    for (const { codes } of columns) key = Math.imul(key ^ (key >>> 15) ^ codes[row]!, 0x9e3779b1) + 1;
    const isSame = (other: number): boolean => columns.every(({ codes }) => codes[other] === codes[row]);
    // Different rows that share a key move on to the next free one.
    while (rowWith.has(key) && !isSame(rowWith.get(key)!)) key++;
    if (rowWith.has(key)) repeats.set(row, rowWith.get(key)!);
    else rowWith.set(key, row);
  }
  return repeats;
}

/**
 * Makes the test of whether a row stands for a page of the shop, such as "Gaming laptops". Among products with specs
 * it has none beyond its name, and it lacks either a price or all that a product's name has.
 */
function pageTest({ table, layout, fields, profile }: ReadTable): (row: number) => boolean {
  const defining = fields.filter(({ field }) => profile.signs?.defining.includes(field.attribute.key));
  const prices = fields.find(({ field }) => field.attribute.style === 'money')?.findings ?? [];
  const statedAt = (row: number): FieldFindings[] => defining.filter(({ findings }) => findings[row]);
  const sample = table.columns[0] ? sampleRows(table.columns[0]) : [];
  const usual = sample.filter((row) => prices[row] && statedAt(row).length >= 2);
  if (usual.length <= sample.length / 2) return () => false;
  return (row) => {
    // A cell that gives no value, such as "up to 32 GB", still shows a product.
    const tried = defining.filter(({ findings, sources }) => findings[row] ?? sources[0]?.at(row));
    if (!prices[row]) return tried.every(({ sources }) => sources.find(({ isName }) => isName)?.at(row));
    const name = textAt(layout.names, row);
    return tried.length === 0 && !/\d/.test(name) && !makerIn(name, profile);
  };
}

/** Makes the test of whether a row is a product. It gives the reason where it is not. */
export function skipReasons(
  read: ReadTable,
  { isTotal }: SheetWords,
): (row: number, name: string) => string | undefined {
  const { table, layout, fields, profile } = read;
  const repeats = findRepeats(table.columns, table.rows.length);
  const kindAt = profile.signs && rowKindTest(layout, fields, profile, profile.signs);
  const isPage = pageTest(read);
  const leading = table.columns.slice(0, 2);
  return (row, name) => {
    if (repeats.has(row)) return `same as row ${table.rows[repeats.get(row)!]}`;
    if (leading.some((cells) => isTotal(textAt(cells, row)))) return 'is a total';
    if (!name) return 'has no name';
    const { kind, specs = 0 } = kindAt?.(row) ?? {};
    if (kind === 'other') return `is not a ${profile.noun.one}`;
    if (specs >= 2) return undefined;
    const [first, second] = table.columns.filter(({ codes }) => codes[row] !== 0);
    if (second)
      return isPage(row) ? `is not one ${profile.noun.one}, as it has no specs of its own` : undefined;
    if (kind !== 'ours') return 'has only one cell filled';
    return matches(profile.signs?.headings, textAt(first, row)) ? 'is a heading or a note' : undefined;
  };
}
