import { headed, headerWords } from '../headers/header-words';
import { amountsOf } from '../shops/amounts';
import { type Cells, rewritten, textAt } from '../table/cells';
import type { Table } from '../table/table';

/** A shop's API may give 99900 for 999.00, and the number of decimals beside it. */
function inWholeMoney(columns: readonly Cells[]): Cells[] {
  const decimals = headed(columns, /\bcurrency minor unit$/);
  return columns.map((cells) => {
    if (!decimals || !headerWords(cells.header).endsWith('price')) return cells;
    const isCount = (text: string): boolean => /^[0-4]$/.test(text);
    const usual = decimals.texts.find(isCount) ?? '0';
    return rewritten(cells, (row) => {
      const places = Number(isCount(textAt(decimals, row)) ? textAt(decimals, row) : usual);
      // Never three decimals, which could be taken for thousands.
      return textAt(cells, row).replace(/^\d+$/, (minor) =>
        (+minor / 10 ** places).toFixed(places > 2 ? 4 : 2),
      );
    });
  });
}

/** Scraped pages give a price's decimals in a column of their own. */
function withCents(columns: Cells[]): Cells[] {
  const whole = headed(columns, /^price (?:whole|dollars?|integer)$/);
  const cents = headed(columns, /^price (?:fraction|cents?|decimals?)$/);
  if (!whole || !cents?.texts.every((text) => /^[.,]?\d{0,2}$/.test(text))) return columns;
  const joined = rewritten(whole, (row) =>
    textAt(whole, row).replace(
      /\d(?:[\d., ]*\d)?[.,]?/,
      (amount) => `${amount.replace(/\D/g, '')}.${textAt(cents, row).replace(/\D/, '') || 0}`,
    ),
  );
  return columns.map((cells) =>
    cells === whole ? joined : cells === cents ? { ...cells, aside: 'only completes the price' } : cells,
  );
}

/** In a quotation, "Rate" is the price of one and "Amount" that of all. Beside "Price", it may be that of a kilo. */
function withRate(columns: Cells[]): Cells[] {
  const isQuotation = headed(columns, /^(?:amount|total)\b/) && !headed(columns, /^price(?: \w{3})?$/);
  const rate = isQuotation && headed(columns, /^(?:rate|unit price)(?: \w{2,3})?$/);
  return columns.map((cells) =>
    cells === rate ? { ...cells, header: 'Price', written: cells.written ?? cells.header } : cells,
  );
}

const ROWS_COMPARED = 200;

/** A column headed "Sale" holds prices where its numbers are near those of "Price". Else they are flags or shares. */
function withBareSale(columns: Cells[]): Cells[] {
  const header = /^(?:sale|special|promo|offer)$/;
  const sale = headed(columns, header);
  if (
    !sale ||
    sale.correction ||
    headed(columns, /^sale price/) ||
    sale.texts.some((text) => text.includes('%'))
  )
    return columns;
  const [offer, regular] = [amountsOf({ columns }, header), amountsOf({ columns }, /^(?:regular )?price$/)];
  const rows = [...sale.codes.keys()].filter((row) => sale.codes[row]).slice(0, ROWS_COMPARED);
  const near = rows.filter((row) => offer(row) > regular(row) / 2 && offer(row) < regular(row));
  const isPrices = near.length > 0.8 * rows.length;
  return columns.map((cells) => (isPrices && cells === sale ? { ...cells, header: 'Sale price' } : cells));
}

/** Brings the ways in which shops lay out prices to one: a whole amount under "Price", and perhaps a "Sale price". */
export function withPlainPrices(table: Table): Table {
  const steps = [inWholeMoney, withCents, withRate, withBareSale];
  return { ...table, columns: steps.reduce((columns, step) => step(columns), table.columns) };
}
