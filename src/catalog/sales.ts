import { type Cells, rewritten, textAt } from './cells';
import { headerMatches, headerWords } from './headers';
import { SALE_PRICE } from './offer';
import type { Table } from './table';
import type { Problem } from './types';
import { NO_WORDS } from './values/spelling';

const SALE_DATE = /\b(?:sale|special|offer|promo)\b.*\b(?:dates?|starts?|ends?|from|to|until)\b/;
const SALE_SWITCH = /^(?:is )?on (?:sale|offer|promo(?:tion)?)$|^(?:sale|promo) (?:active|enabled)$/;
const OFF = new RegExp(`^(?:${NO_WORDS})$`, 'i');
const DATE = /(\d{4})[-/](\d\d?)[-/](\d\d?)|(\d\d?)([./-])(\d\d?)\5(\d{4})/g;

const day = (year = '', month = '', date = ''): string =>
  `${year}-${month.padStart(2, '0')}-${date.padStart(2, '0')}`;

/** Each date in a text, as the one or two days that it can mean. */
function datesIn(text: string): string[][] {
  return [...text.matchAll(DATE)].map(([, year, month, date, first, mark, second, lastYear]) => {
    if (year) return [day(year, month, date)];
    const days = [day(lastYear, second, first), ...(mark === '.' ? [] : [day(lastYear, first, second)])];
    return days.filter((candidate) => candidate.slice(5, 7) <= '12');
  });
}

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

/** Blanks the sale prices that are switched off or do not run today. Without a `today`, no dated sale does. */
export function withCurrentSales(table: Table, today: string | undefined): Table {
  const sale = saleColumn(table.columns);
  const dates = saleDateColumns(table.columns);
  const switches = table.columns.filter(({ header }) => SALE_SWITCH.test(headerWords(header)));
  if (!sale || dates.length + switches.length === 0) return table;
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

  const current = rewritten(sale, (row) => (textAt(sale, row) && isRunning(row) ? textAt(sale, row) : ''));
  return { ...table, columns: table.columns.map((cells) => (cells === sale ? current : cells)), problems };
}
