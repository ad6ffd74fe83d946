import { SALE_PRICE } from '../../../profiles/common/offer';
import type { Problem } from '../../model/types';
import { headerMatches, headerRank, headerWords } from '../headers/headers';
import type { Field } from '../profile/profile';
import { isFinding } from '../profile/reader';
import { type Cells, rewritten, textAt } from '../table/cells';
import type { Table } from '../table/table';
import type { Source } from '../values/sources/sources';

const SALE_DATE = /\b(?:sale|special|offer|promo)\b.*\b(?:dates?|starts?|ends?|from|to|until)\b/;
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

const ROWS_COMPARED = 200;

/** Shops charge a sale price only where it is below the regular one. A list price or an untaxed one sets no such bound. */
export function undercutting(field: Field, sale: Source, regular: Source | undefined): Source {
  if (!regular || sale.cells.isBinding || headerRank(field.headers, regular.cells.header) > 1) return sale;
  const isAbove = (row: number): boolean => {
    const offer = sale.at(row);
    const usual = offer && regular.at(row);
    if (!isFinding(offer) || !isFinding(usual)) return false;
    return (
      offer.value > usual.value && (offer.currency ?? usual.currency) === (usual.currency ?? offer.currency)
    );
  };
  // In a list kept by hand, "Price" may be what the shop paid and "Sale price" what it asks.
  const rows = Array.from(sale.cells.codes.subarray(0, ROWS_COMPARED), (_, row) => row);
  if (rows.length > 2 && rows.filter(isAbove).length > 0.8 * rows.length) {
    const assumption = `is above "${regular.cells.title}" nearly throughout, so it was read as the selling price`;
    return { ...sale, conventions: { ...sale.conventions, assumption } };
  }
  return { ...sale, at: (row) => (isAbove(row) ? { fault: 'is above the regular price' } : sale.at(row)) };
}
