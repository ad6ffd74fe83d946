import type { Problem } from '../../model/types';
import { headerWords } from '../headers/header-words';
import { NO_WORDS } from '../readers/spelling';
import { type Cells, mapTexts, rewritten, textAt } from '../table/cells';
import type { Table } from '../table/table';
import { datesIn } from './dates';

const SALE_SWITCH = /^(?:is )?on (?:sale|offer|promo(?:tion)?)$|^(?:sale|promo) (?:active|enabled)$/;
const OFF = new RegExp(`^(?:${NO_WORDS})$`, 'i');
const ZERO = /^\D{0,3}0(?:[.,]0+)?\D{0,4}$/;
const SALE_DATE = /\b(?:sale|special|offer|promo)\b.*\b(?:dates?|starts?|ends?|from|to|until)\b/;

/** Whether a cell of dates lets a sale run today. Undefined where that cannot be told. */
function allows({ header }: Cells, text: string, today: string): boolean | undefined {
  const [first = [], second] = datesIn(text);
  const isEnd = /\b(?:ends?|to|until)\b/.test(headerWords(header));
  const [starts, ends] = second ? [first, second] : isEnd ? [[today], first] : [first, [today]];
  const answers = new Set(starts.flatMap((start) => ends.map((end) => start <= today && today <= end)));
  return answers.size === 1 ? answers.has(true) : undefined;
}

export function saleDateColumns(columns: readonly Cells[]): Cells[] {
  return columns.filter(
    ({ header, correction }) => !correction?.meaning && SALE_DATE.test(headerWords(header)),
  );
}

/** Blanks the sale prices that are 0, switched off or not running today. Without a `today`, no dated sale runs. */
export function withCurrentSales(table: Table, today: string | undefined): Table {
  const dates = saleDateColumns(table.columns);
  const switches = table.columns.filter(({ header }) => SALE_SWITCH.test(headerWords(header)));
  const problems: Problem[] = [...table.problems];

  const isRunning = (row: number): boolean =>
    !switches.some((cells) => OFF.test(textAt(cells, row))) &&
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

  function current(sale: Cells): Cells {
    const offers = mapTexts(sale, (text) => (ZERO.test(text) ? '' : text));
    if (dates.length + switches.length === 0) return offers;
    return rewritten(offers, (row) => (textAt(offers, row) && isRunning(row) ? textAt(offers, row) : ''));
  }

  const columns = table.columns.map((cells) => (cells.price === 'sale' ? current(cells) : cells));
  return { ...table, columns, problems };
}
