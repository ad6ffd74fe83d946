import type { Problem } from '../../model/types';
import type { Cells } from '../table/cells';
import type { Table } from '../table/table';

/** The first address of a cell, if it is an http(s) one. Any other scheme could run code in the page. */
function webAddress(text: string): string | undefined {
  const first = text.split(/ ?[,;| ] ?(?=https?:)/i, 1)[0]!.replaceAll(' ', '%20');
  return /^https?:\/\/[^/\\]/i.test(first) && URL.canParse(first) ? first : undefined;
}

/** The address that a column gives each of these rows, unless it gives none at all. */
export function readAddresses(
  cells: Cells | undefined,
  rows: readonly number[],
  table: Table,
): { addresses?: (string | undefined)[]; problems: Problem[] } {
  if (!cells) return { problems: [] };
  const { title: column, texts, codes } = cells;
  const byCode = texts.map(webAddress);
  const reason = 'is no http(s) address, so left out';
  const problems = rows
    .filter((row) => codes[row] && !byCode[codes[row]])
    .map((row) => ({ row: table.rows[row]!, column, text: texts[codes[row]!]!, reason }));
  return { addresses: byCode.some(Boolean) ? rows.map((row) => byCode[codes[row]!]) : undefined, problems };
}
