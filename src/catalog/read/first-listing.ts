// Which rows release 0.1.0 listed. An id depends on the rows that it must be told from, so these rules never change.
import { type Cells, textAt } from './table/cells';
import { type FieldFindings, findFields, findingsOf } from './values/findings';
import { findRepeats, type LaidOut } from '../identity/identity';
import { sorter } from './products/kind';

const TOTAL = /^(?:(?:grand |sub)?totals?|sum|summe|gesamt|average):?$/i;

const isShared = ({ codes, counts }: Cells, row: number): boolean => counts[codes[row]!]! > 1;

/** Whether a row may have the SKU or the name of another. The rest bear on no id but their own. */
function hasTwin({ layout }: LaidOut, row: number): boolean {
  const { sku, name } = layout.roles;
  return sku?.codes[row] ? isShared(sku, row) : !name || isShared(name, row);
}

/** Makes the test of whether a row is a product, given these fields. Fewer fields never admit more rows. */
function admitter({ table, layout, profile }: LaidOut, fields: FieldFindings[]): (row: number) => boolean {
  const sortOf = profile.marks && sorter(layout, fields, profile, profile.marks);
  const makers = findingsOf(fields, profile.maker ?? '');
  return (row) => {
    if (!layout.names?.codes[row] && !layout.roles.series?.codes[row] && !makers[row]) return false;
    const { sort, specs = 0 } = sortOf?.(row) ?? {};
    if (sort === 'other') return false;
    return sort === 'ours' || specs >= 2 || table.columns.filter(({ codes }) => codes[row]).length >= 2;
  };
}

function tellingFields({ table, layout, profile }: LaidOut): FieldFindings[] {
  const telling = [profile.maker, ...(profile.marks?.defining ?? [])];
  const fields = profile.fields.filter(({ attribute }) => telling.includes(attribute.key));
  return findFields(table, layout, { ...profile, fields });
}

/** The rows of the first release's table that have ids. */
export function firstListing(first: LaidOut): number[] {
  const { table, layout, profile } = first;
  const naming = [layout.names, layout.roles.series, layout.fields.get(profile.maker ?? '')];
  const leading = table.columns.slice(0, 2);
  const repeats = findRepeats(table.columns, table.rows.length);
  const isPlainlyProduct = admitter(first, []);
  // Reading fields a second time is slow, and few files need it.
  let isProduct: ((row: number) => boolean) | undefined;
  return [...table.rows.keys()].filter((row) => {
    if (repeats.has(row) || !naming.some((cells) => cells?.codes[row])) return false;
    if (!hasTwin(first, row)) return true;
    if (leading.some((cells) => TOTAL.test(textAt(cells, row)))) return false;
    return isPlainlyProduct(row) || (isProduct ??= admitter(first, tellingFields(first)))(row);
  });
}
