import { sumOfCells } from '../../identity/ids';
import type { Layout } from '../columns/recognise';
import type { Cells } from '../table/cells';
import { isRowCounter } from '../table/row-counter';
import type { Table } from '../table/table';

/**
 * Per row, the hash of the cell among these columns that the shop knows its product by, or 0. Where one row of the
 * file became several products, it is the first that has it.
 */
export function keyHash(
  columns: Cells[],
  { rows }: Table,
  { roles: { sku } }: Layout,
): (row: number) => number {
  const key = sku?.correction?.meaning ? sku : (columns.find(({ identifies }) => identifies) ?? sku);
  const hash = sumOfCells(columns.filter((cells) => cells === key && !isRowCounter(cells)));
  return (row) => (rows[row] === rows[row - 1] ? 0 : hash(row));
}
