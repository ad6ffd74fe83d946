import { type Cells, deriveCells, textAt } from '../cells';
import { headed } from '../headers';
import { price } from '../offer';
import type { Table } from '../table';
import { moneyReader } from '../values/money';
import { isFinding } from '../values/reader';
import { LONGEST_TEXT } from '../values/readers';

type AmountAt = (row: number) => number;

/** A column's numbers, with 0 for a cell that has none. */
export function amountsOf({ columns }: Pick<Table, 'columns'>, header: RegExp): AmountAt {
  const cells = headed(columns, header);
  const { read } = moneyReader(price, cells ?? { header: '', texts: [] });
  return (row) => {
    const text = textAt(cells, row);
    const outcome = text.length > LONGEST_TEXT ? undefined : read(text.replace('%', ''), '');
    return isFinding(outcome) ? Number(outcome.value) : 0;
  };
}

/** The sale prices that discounts come to. */
export function discounted({ rows }: Table, regular: AmountAt, amount: AmountAt, percent: AmountAt): Cells {
  return deriveCells('Sale price', rows.length, (row) => {
    const off = amount(row) || (regular(row) * percent(row)) / 100;
    return off > 0 && regular(row) > 0 ? (regular(row) - off).toFixed(2) : '';
  });
}
