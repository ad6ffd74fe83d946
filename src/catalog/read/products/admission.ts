import { matches } from '../../model/pattern';
import type { Layout } from '../columns/recognise';
import type { Profile } from '../profile/profile';
import { type Cells, textAt } from '../table/cells';
import { isRowCounter } from '../table/row-counter';
import type { Table } from '../table/table';
import type { FieldFindings } from '../values/findings';
import { sorter } from './kind';

export const TOTAL =
  /^(?:(?:grand |sub-?)?totals?(?: (?:stock|value|price|cost|units|items|amount|qty|quantity|inventory|laptops))*|sum|(?:gesamt|zwischen)?summe|gesamt|average|totale|totaal|razem|toplam|итого|всего|合[計计]|합계):?$/i;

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
  table: Table,
  layout: Layout,
  fields: FieldFindings[],
  profile: Profile,
): (row: number, name: string) => string | undefined {
  const repeats = findRepeats(table.columns, table.rows.length);
  const sortOf = profile.marks && sorter(layout, fields, profile, profile.marks);
  const leading = table.columns.slice(0, 2);
  return (row, name) => {
    if (repeats.has(row)) return `same as row ${table.rows[repeats.get(row)!]}`;
    if (leading.some((cells) => TOTAL.test(textAt(cells, row)))) return 'is a total';
    if (!name) return 'has no name';
    const { sort, specs = 0 } = sortOf?.(row) ?? {};
    if (sort === 'other') return `is not a ${profile.noun.one}`;
    if (specs >= 2) return undefined;
    const [first, second] = table.columns.filter(({ codes }) => codes[row] !== 0);
    if (second) return undefined;
    if (sort !== 'ours') return 'has only one cell filled';
    return matches(profile.marks?.headings, textAt(first, row)) ? 'is a heading or a note' : undefined;
  };
}
