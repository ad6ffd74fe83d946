import { price } from '../../../profiles/common/offer';
import { headed } from '../headers/headers';
import { isFinding } from '../profile/reader';
import { moneyReader } from '../readers/money';
import { LONGEST_TEXT } from '../readers/readers';
import { type Cells, deriveCells, textAt } from '../table/cells';
import type { Table } from '../table/table';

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
