import { headed } from '../headers/header-words';
import { isFinding } from '../profile/finding';
import { priceReader } from '../readers/money';
import { LONGEST_TEXT } from '../readers/reader-for';
import { type Cells, deriveCells, textAt } from '../table/cells';
import type { Table } from '../table/table';

type AmountAt = (row: number) => number;

/** A column's numbers, with 0 for a cell that has none. */
export function amountsOf({ columns }: Pick<Table, 'columns'>, header: RegExp): AmountAt {
  const cells = headed(columns, header);
  const { read } = priceReader(cells ?? { header: '', texts: [] });
  return (row) => {
    const text = textAt(cells, row);
    const result = text.length > LONGEST_TEXT ? undefined : read(text.replace('%', ''), '');
    return isFinding(result) ? Number(result.value) : 0;
  };
}

/** The sale prices that discounts come to. */
export function discounted({ rows }: Table, regular: AmountAt, amount: AmountAt, percent: AmountAt): Cells {
  return deriveCells('Sale price', rows.length, (row) => {
    const off = amount(row) || (regular(row) * percent(row)) / 100;
    return off > 0 && regular(row) > 0 ? (regular(row) - off).toFixed(2) : '';
  });
}
