import type { Problem } from '../../model/types';
import { headerMatches, headerWords } from '../headers/header-words';
import { SALE_PRICE } from '../profile/roles';
import { type Cells, rewritten, textAt } from '../table/cells';
import type { Table } from '../table/table';
import { datesIn } from './dates';

const SALE_DATE = /\b(?:sale|special|offer|promo)\b.*\b(?:dates?|starts?|ends?|from|to|until)\b/;

/** Whether a cell of dates lets a sale run today. Undefined where that cannot be told. */
function allows({ header }: Cells, text: string, today: string): boolean | undefined {
  const [first = [], second] = datesIn(text);
  const isEnd = /\b(?:ends?|to|until)\b/.test(headerWords(header));
  const [starts, ends] = second ? [first, second] : isEnd ? [[today], first] : [first, [today]];
  const answers = new Set(starts.flatMap((start) => ends.map((end) => start <= today && today <= end)));
  return answers.size === 1 ? answers.has(true) : undefined;
}

export function saleColumn(columns: readonly Cells[]): Cells | undefined {
  return columns.find(({ header }) => headerMatches(SALE_PRICE.source, header));
}

export function saleDateColumns(columns: readonly Cells[]): Cells[] {
  return columns.filter(
    ({ header, correction }) => !correction?.meaning && SALE_DATE.test(headerWords(header)),
  );
}

/** Blanks the sale prices that do not run today. Without a `today`, no dated sale does. */
export function withCurrentSales(table: Table, today: string | undefined): Table {
  const sale = saleColumn(table.columns);
  const dates = saleDateColumns(table.columns);
  if (!sale || dates.length === 0) return table;
  const problems: Problem[] = [...table.problems];

  const isRunning = (row: number): boolean =>
    dates.every((cells) => {
      const text = textAt(cells, row);
      if (!text || !today) return !text;
      const answer = allows(cells, text, today);
      if (answer === undefined) {
        const reason = 'is no clear date such as 2030-12-31, so the regular price counts';
        problems.push({ row: table.rows[row]!, column: cells.title, text, reason });
      }
      return answer;
    });

  const current = rewritten(sale, (row) => (textAt(sale, row) && isRunning(row) ? textAt(sale, row) : ''));
  return { ...table, columns: table.columns.map((cells) => (cells === sale ? current : cells)), problems };
}
