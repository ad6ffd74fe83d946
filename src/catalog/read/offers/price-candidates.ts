import { currencyIn } from '../../model/currency';
import { headed, headerWords } from '../headers/header-words';
import { isFinding } from '../profile/finding';
import type { SheetWords } from '../profile/sheet-words';
import { priceReader } from '../readers/money';
import { LONGEST_TEXT } from '../readers/reader-for';
import { type Cells, shareOf, textAt, sampleRows } from '../table/cells';
import { priceHeader, type PriceHeader, saysUntaxed } from './price-headers';

/** A column that could be the price. */
export interface Candidate extends PriceHeader {
  cells: Cells;
  /** In a sample of the rows, with 0 for a cell that has none. */
  amounts: number[];
  currency?: string;
}

const ROWS_COMPARED = 200;
const FEWEST_TO_TRACK = 3;

function amountsIn(cells: Cells): Pick<Candidate, 'amounts' | 'currency'> {
  const texts = sampleRows(cells, ROWS_COMPARED).map((row) => textAt(cells, row).slice(0, LONGEST_TEXT));
  const distinct = [...new Set(texts)];
  const { read } = priceReader({ ...cells, texts: distinct });
  const results = new Map(distinct.map((text) => [text, read(text, '')]));
  const findings = texts
    .map((text) => results.get(text))
    .map((result) => (isFinding(result) ? result : undefined));
  return {
    amounts: findings.map((finding) => Math.max(0, Number(finding?.value ?? 0))),
    currency: findings.find((finding) => finding?.currency)?.currency,
  };
}

/** How many times one column's amount is the other's, in each row that has both in one currency. */
export function ratios(one: Candidate, other: Candidate): number[] {
  if (one.currency && other.currency && one.currency !== other.currency) return [];
  return one.amounts.flatMap((amount, row) =>
    amount && other.amounts[row] ? amount / other.amounts[row] : [],
  );
}

function spreadOf(values: number[]): number {
  const logs = values.map(Math.log);
  const mean = logs.reduce((sum, log) => sum + log, 0) / logs.length;
  return Math.sqrt(logs.reduce((sum, log) => sum + (log - mean) ** 2, 0) / logs.length);
}

/** Whether numbers are of a price's size, and rise and fall with it. */
function tracks(numbers: Candidate, price: Candidate): boolean {
  const shares = ratios(numbers, price);
  if (shares.length < FEWEST_TO_TRACK || shares.some((share) => share < 1 / 3 || share > 3)) return false;
  return (
    spreadOf(shares) < spreadOf(price.amounts.filter((amount, row) => amount && numbers.amounts[row])) / 2
  );
}

const NUMBER = /^\d[\d.,' ]{0,20}$/;
/** Pounds may be a weight. */
const isMoney = (text: string): boolean =>
  /^\D{0,5}\d[\d.,' ]{0,20}\D{0,5}$/.test(text) &&
  (/\bkr\b|,-$/i.test(text) || currencyIn(text) !== undefined);

const TAX = '(?:vat|tax|gst|iva|tva|btw|kdv|ppn|moms|mwst|dph|alv)';
const PLUS_TAX = new RegExp(`\\+ ?(?:\\d+ ?% ?)?${TAX}\\b`, 'i');

/** Cells and the title above them may say so as well as a header. */
function isUntaxed(cells: Cells, { inEnglish }: SheetWords): boolean {
  const says = (text: string): boolean => PLUS_TAX.test(text) || saysUntaxed(headerWords(inEnglish(text)));
  const first = cells.texts[1] ?? '';
  const afterAmount = first.replace(/^.*\d/, '').replace(/\S+/, (word) => (currencyIn(word) ? '' : word));
  const isInCell = /\p{L}/u.test(first) && (says(`price ${first}`) || says(`price ${afterAmount}`));
  return says(cells.title) || says(cells.above ?? '') || isInCell;
}

const TAX_AMOUNT = new RegExp(`^${TAX}(?: amount| value)?$`);

/** Whether the tax is a whole percentage of the amounts. Of a price that includes it, it is an odd one. */
function isTaxedOn({ amounts }: Candidate, taxes: number[]): boolean {
  const rows = [...amounts.keys()].filter((row) => amounts[row] && taxes[row]);
  const isOnTop = (row: number): boolean => {
    const rate = Math.round((100 * taxes[row]!) / amounts[row]!) / 100;
    return Math.abs(rate * amounts[row]! - taxes[row]!) < 0.011;
  };
  // A column of rates has few values.
  return new Set(rows.map((row) => taxes[row])).size >= FEWEST_TO_TRACK && rows.every(isOnTop);
}

function markedHeader({ price, correction }: Cells): Partial<PriceHeader> | undefined {
  if (correction?.meaning === 'salePrice') return { kind: 'sale' };
  if (price === 'untaxed') return { kind: 'plain', tax: 'excluded' };
  if (price === 'sale' || price === 'former') return { kind: price, tax: undefined };
  return price || correction?.meaning === 'price' ? {} : undefined;
}

/** The columns that could be the price: by a mark, by their header, by holding money, or by tracking one of those. */
export function priceCandidates(columns: readonly Cells[], words: SheetWords): Candidate[] {
  const products = words.plurals.flatMap((plural) => [plural, plural.replace(/s$/, '')]);
  const isSpec = ({ header }: Cells): boolean => words.headerFit([header]) > 0;
  const numbers = new Set<Candidate>();
  const taxColumn = headed(columns, TAX_AMOUNT);
  const taxes = taxColumn ? amountsIn(taxColumn).amounts : [];
  const all = columns.flatMap((cells): Candidate[] => {
    const meaning = cells.correction?.meaning;
    if (meaning ? meaning !== 'price' && meaning !== 'salePrice' : cells.aside) return [];
    const [header, marked] = [priceHeader(cells, products), markedHeader(cells)];
    if (marked)
      return [{ kind: 'plain', ...header, namesPrice: true, ...marked, cells, ...amountsIn(cells) }];
    if (!header) return [];
    const mostly = (test: (text: string) => boolean): boolean => shareOf(cells, test) >= 0.5;
    const isNamed = header.namesPrice || header.kind === 'plain';
    // An understood header keeps its column whatever the cells say, so that they are reported.
    const isPrice = header.namesPrice
      ? !['unknown', 'restricted'].includes(header.kind) || mostly((text) => /\d/.test(text))
      : mostly((text) => isMoney(text) || (isNamed && NUMBER.test(text)));
    if (!isPrice && !mostly((text) => NUMBER.test(text))) return [];
    if (isPrice && !isNamed && isSpec(cells)) return [];
    const tax = header.tax ?? (isUntaxed(cells, words) ? 'excluded' : undefined);
    const candidate = { ...header, tax, cells, ...amountsIn(cells) };
    if (!tax && isTaxedOn(candidate, taxes)) candidate.tax = 'excluded';
    if (!isPrice) numbers.add(candidate);
    return [candidate];
  });
  const prices = all.filter((candidate) => !numbers.has(candidate));
  return all.filter(
    (candidate) =>
      !numbers.has(candidate) ||
      (prices.some((price) => tracks(candidate, price)) && !isSpec(candidate.cells)),
  );
}
