import { type Cells, mapTexts, rewritten, textAt } from '../cells';
import { headed, headerWords } from '../headers';
import { saleColumn, saleDateColumns } from '../sales';
import { NO_WORDS } from '../values/spelling';

const SALE_SWITCH = /^(?:is )?on (?:sale|offer|promo(?:tion)?)$|^(?:sale|promo) (?:active|enabled)$/;
const OFF = new RegExp(`^(?:${NO_WORDS})$`, 'i');
const ZERO = /^\D{0,3}0(?:[.,]0+)?\D{0,4}$/;
const SHORT_YEAR = /^(\d\d?([./])\d\d?\2)(\d\d)\b/;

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

/** Prices in whole money, no sale price where it is 0 or switched off, and sale dates with their century. */
export function withPlainPrices(given: readonly Cells[]): Cells[] {
  const columns = inWholeMoney(given);
  const [sale, dates] = [saleColumn(columns), saleDateColumns(columns)];
  const switches = columns.filter(({ header }) => SALE_SWITCH.test(headerWords(header)));
  return columns.map((cells) => {
    if (dates.includes(cells))
      return mapTexts(cells, (text) => text.replace(SHORT_YEAR, (_, start, __, year) => `${start}20${year}`));
    if (cells !== sale) return cells;
    const offers = mapTexts(cells, (text) => (ZERO.test(text) ? '' : text));
    const isOff = (row: number): boolean => switches.some((other) => OFF.test(textAt(other, row)));
    return switches.length > 0 ? rewritten(offers, (row) => (isOff(row) ? '' : textAt(offers, row))) : offers;
  });
}
