// The policy on which column is the price:
// 1. The owner's settings settle it, or else the shop system's own definition.
// 2. Or else the plainest header does, if it is the only one, and no other column's cells speak against it.
// 3. Or else the owner is asked, and no price is read.
import type { Settings } from '../../model/settings-schema';
import { headerWords } from '../headers/header-words';
import type { SheetWords } from '../profile/sheet-words';
import type { Cells } from '../table/cells';
import type { Table } from '../table/table';
import { type Candidate, priceCandidates, ratios } from './price-candidates';
import type { PriceKind } from './price-headers';
import { priceQuestion } from './price-question';

/** The headers that name what shoppers pay, the plainest first. "With tax" is as plain as "current". */
const PLAINEST: PriceKind[][] = [['current'], ['plain', 'retail'], ['regular'], ['unit'], ['total']];

/** Shops do undercut other prices, but not by this much throughout, as a dealer's price does. */
const FIFTH_OFF = 1.25;

/** The columns that put a price in doubt by standing always this many times above it. */
const ABOVE: Partial<Record<PriceKind, [least: number, most: number]>> = {
  unknown: [1, 3],
  plain: [1, 3],
  retail: [1, 3],
  // Twice as much is a total for two.
  total: [1, 1.9],
  recommended: [FIFTH_OFF, 3],
  restricted: [FIFTH_OFF, 1.9],
};

const NO_HEADER = /^(?:[a-z]|col(?:umn)? ?\d+)?$/;

const filled = ({ amounts }: Candidate): number => amounts.filter(Boolean).length;
const nearlyAll = (shares: number[], test: (share: number) => boolean): boolean =>
  shares.length > 0 && shares.filter(test).length >= 0.85 * shares.length;

/** A column of unknown meaning that is a little lower in some rows only may be a sale price. */
function mayBeSale(other: Candidate, price: Candidate): boolean {
  if (other.kind !== 'unknown' || other.tax === 'excluded') return false;
  const shares = ratios(other, price);
  const isSometimes = shares.filter((share) => share < 1).length < 0.7 * filled(price);
  const isLower =
    shares.some((share) => share < 1) && nearlyAll(shares, (share) => share > 0.5 && share <= 1);
  return isSometimes && isLower;
}

function speaksAgainst(other: Candidate, price: Candidate): boolean {
  const [least, most] = ABOVE[other.kind] ?? [0, 0];
  // "Selling price" says why it is below "Price" or "RRP", and may be a little below anything.
  const isCurrent = price.kind === 'current';
  if (isCurrent && (other.kind === 'plain' || other.kind === 'recommended')) return false;
  const isAbove = (share: number): boolean => share > (isCurrent ? FIFTH_OFF : least) && share <= most;
  return nearlyAll(ratios(other, price), isAbove) || mayBeSale(other, price);
}

/** The columns with the plainest header. Without any, a full column of sale prices or a recommended price serves. */
function plainest(candidates: Candidate[]): Candidate[] {
  const taxed = candidates.filter(({ tax }) => tax !== 'excluded');
  const rankOf = ({ kind, tax }: Candidate): number => {
    const rank = PLAINEST.findIndex((kinds) => kinds.includes(kind));
    return rank > 0 && tax ? 0 : rank;
  };
  const headed = taxed.filter((candidate) => rankOf(candidate) >= 0);
  const usable = headed.some(filled) ? headed.filter(filled) : headed;
  const best = Math.min(...usable.map(rankOf));
  const sales = taxed.filter((candidate) => candidate.kind === 'sale' && filled(candidate));
  if (headed.length > 0) return usable.filter((candidate) => rankOf(candidate) === best);
  const isOpen = candidates.some(
    ({ kind, tax }) => kind === 'unknown' || (tax === 'excluded' && kind !== 'restricted'),
  );
  const recommended = isOpen ? [] : taxed.filter(({ kind }) => kind === 'recommended');
  if (recommended.length > 0) return recommended;
  return sales.filter((sale) => candidates.every((other) => filled(sale) >= 0.8 * filled(other)));
}

/** The price that the headers settle. Columns that repeat it, or give it in another currency, are no rivals. */
function byHeader(candidates: Candidate[], currency: string | undefined): Candidate | undefined {
  const [first, second] = candidates;
  // Without a header there is no qualifier either.
  if (first && !second && !first.tax && NO_HEADER.test(headerWords(first.cells.header))) return first;
  const contenders = plainest(candidates);
  const price = contenders.find((candidate) => currency && candidate.currency === currency) ?? contenders[0];
  if (!price) return undefined;
  const isAlone = contenders.every((other) => ratios(other, price).every((share) => share === 1));
  const isDoubted = price.kind !== 'sale' && candidates.some((other) => speaksAgainst(other, price));
  return isAlone && !isDoubted ? price : undefined;
}

/** What each candidate is, now that the price is known. The others are not read. */
function marksBeside(
  price: Candidate,
  candidates: Candidate[],
  isByHeader: boolean,
): Map<Cells, Cells['price']> {
  const marks = new Map<Cells, Cells['price']>();
  const alike = candidates.filter(
    (other) => other !== price && (other.tax !== 'excluded' || price.tax === 'excluded'),
  );
  // A column that is far below the price holds what is taken off it, or a percentage.
  const isDiscount = (sale: Candidate): boolean =>
    !sale.cells.price &&
    !sale.cells.correction?.meaning &&
    nearlyAll(ratios(sale, price), (share) => share < 0.25);
  const sales = alike.filter((other) => other.kind === 'sale' && !isDiscount(other));
  for (const { cells } of sales) marks.set(cells, 'sale');

  // In a list kept by hand, "Price" may be what the shop paid and "Sale price" what it asks.
  const isCost = sales.some((sale) => {
    const shares = ratios(sale, price);
    return (
      shares.length > 2 && shares.length > 0.8 * filled(price) && nearlyAll(shares, (share) => share > 1)
    );
  });
  if (isByHeader && isCost) return marks;

  // Beside "Current price", "Price" is the usual one. It counts where the other is blank, and is else the former.
  const usual = alike.find(
    (other) =>
      isByHeader &&
      other.tax === price.tax &&
      ['plain', 'regular'].includes(other.kind) &&
      nearlyAll(ratios(other, price), (share) => share >= 1),
  );
  const isPartial = usual !== undefined && filled(price) < filled(usual);
  marks.set(price.cells, isPartial || (isByHeader && price.kind === 'sale') ? 'sale' : 'regular');
  if (isPartial) marks.set(usual.cells, 'regular');
  const former = alike.find(({ kind }) => kind === 'former') ?? (isPartial ? undefined : usual);
  if (former) marks.set(former.cells, 'former');
  return marks;
}

/** Marks the columns of the regular, sale and former price, or asks the owner which is the price. */
export function withPriceChosen(table: Table, words: SheetWords, { currency }: Settings): Table {
  const candidates = priceCandidates(table.columns, words);
  const stated =
    candidates.find(({ cells }) => cells.correction?.meaning === 'price') ??
    candidates.find(({ cells }) => cells.price === 'regular' && !cells.correction?.meaning) ??
    candidates.find(({ cells, kind }) => cells.correction?.addTax !== undefined && kind !== 'sale');
  const price = stated ?? byHeader(candidates, currency);
  const marks = price ? marksBeside(price, candidates, !stated) : new Map<Cells, undefined>();
  const addTax = price?.cells.correction?.addTax;

  const columns = table.columns.map((cells): Cells => {
    const candidate = candidates.find((other) => other.cells === cells);
    const mark = marks.get(cells);
    if (mark) {
      // A sale price is untaxed where the regular one is, unless it says otherwise.
      const taxed = addTax !== undefined && candidate?.tax !== 'included';
      const isRecommended = !stated && candidate?.kind === 'recommended';
      return {
        ...cells,
        price: mark,
        isRecommended,
        ...(taxed && { correction: { addTax, ...cells.correction } }),
      };
    }
    if (!candidate || (price && !candidate.namesPrice))
      return cells.price ? { ...cells, price: undefined } : cells;
    const aside = price ? 'is not the price that shoppers pay' : 'may be the price, which is not settled';
    return { ...cells, price: undefined, aside };
  });
  if (price && !marks.has(price.cells)) {
    const { title } = price.cells;
    const reason = 'is below the sale price nearly throughout, so that was read as the selling price';
    return {
      ...table,
      columns,
      problems: [...table.problems, { row: table.headerRow, column: title, text: title, reason }],
    };
  }
  const open = price ? [] : candidates.filter(filled);
  if (open.length === 0) return { ...table, columns };
  const fullest = open.reduce((most, other) => (filled(other) > filled(most) ? other : most));
  const sale = open.find((other) => mayBeSale(other, fullest));
  const question = priceQuestion(open, sale && [fullest, sale]);
  return { ...table, columns, questions: [...(table.questions ?? []), question] };
}
