import { matches } from '../../model/pattern';
import { rowKindTest } from '../kind/row-kind';
import type { SheetWords } from '../profile/sheet-words';
import { type Cells, textAt } from '../table/cells';
import { isRowCounter } from '../table/row-counter';
import type { ReadTable } from '../values/find-fields';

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

/** Makes the test of whether a row is a product. It gives the reason where it is not. */
export function skipReasons(
  { table, layout, fields, profile }: ReadTable,
  { isTotal }: SheetWords,
): (row: number, name: string) => string | undefined {
  const repeats = findRepeats(table.columns, table.rows.length);
  const kindAt = profile.signs && rowKindTest(layout, fields, profile, profile.signs);
  const leading = table.columns.slice(0, 2);
  return (row, name) => {
    if (repeats.has(row)) return `same as row ${table.rows[repeats.get(row)!]}`;
    if (leading.some((cells) => isTotal(textAt(cells, row)))) return 'is a total';
    if (!name) return 'has no name';
    const { kind, specs = 0 } = kindAt?.(row) ?? {};
    if (kind === 'other') return `is not a ${profile.noun.one}`;
    if (specs >= 2) return undefined;
    const [first, second] = table.columns.filter(({ codes }) => codes[row] !== 0);
    if (second) return undefined;
    if (kind !== 'ours') return 'has only one cell filled';
    return matches(profile.signs?.headings, textAt(first, row)) ? 'is a heading or a note' : undefined;
  };
}
