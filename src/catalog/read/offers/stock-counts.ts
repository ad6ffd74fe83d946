// Counts that may be the stock, in a file where no header plainly says so.
import { anyWord } from '../../model/pattern';
import { headerMatches, headerWords } from '../headers/header-words';
import { isAboutHoldings, isPrivate } from '../headers/private-headers';
import { type Cells, rewritten, textAt } from '../table/cells';
import { isRowCounter } from '../table/row-counter';
import type { StockColumn, StockContext } from './stock-columns';
import { FOR_SALE, SOLD_OUT } from './stock-words';

/** Counts of something else than what is there to sell. */
const NOT_ON_HAND =
  anyWord(`min\\w*, max\\w*, low, safety, (?:re)?order\\w*, moq, reserv\\w+, incoming, sold, days,
  age, value, per, pack\\w*`);
/** Words that do not name stock without another, as in "USB port quantity". */
const ANY_QUANTITY = /\b(?:qty|quantit\w+|menge|cantidad|magazine)\b/g;

const holdsCounts = ({ texts, aside, correction, price }: Cells): boolean =>
  !aside && !correction && !price && texts.length > 2 && texts.every((text) => /^\d{0,5}$/.test(text));

const namesHoldings = ({ header }: Cells): boolean =>
  isAboutHoldings(headerWords(header).replace(ANY_QUANTITY, '')) && !headerMatches(NOT_ON_HAND, header);

/**
 * Whether nothing speaks against stock: no word of the header is understood, it has no abbreviation such as "USB",
 * and the numbers are not the round ones of a discount or the few of a product's own parts.
 */
function isUnexplained(cells: Cells, { headerFit }: StockContext): boolean {
  const { title, header, written = header, texts } = cells;
  const isPlainWords = /^[\p{L}\p{M} .]+$/u.test(title) && !/(?<!\p{L})[A-Z]{2,4}(?!\p{L})/u.test(title);
  const isUnderstood = written !== header || isPrivate(cells) || headerFit([header]) > 0;
  const isUneven = texts.some((text) => +text > 4 && +text % 5 !== 0 && +text % 6 !== 0);
  return isPlainWords && !isUnderstood && isUneven && !isRowCounter(cells);
}

const withZeroAs = (cells: Cells, state: string | undefined): StockColumn => ({
  cells,
  states: cells.texts.map((text) => (text === '0' ? state : FOR_SALE)),
  holdsMore: true,
});

/** The stock of several places, added up, or else the columns whose 0 the owner has to be asked about. */
export function likelyCounts(
  columns: readonly Cells[],
  stock: StockColumn[],
  context: StockContext,
): StockColumn[] {
  if (stock.some(({ holdsMore, states }) => !holdsMore && states.length > 2)) return [];
  const counts = columns.filter(
    (cells) => holdsCounts(cells) && !stock.some((other) => other.cells === cells),
  );
  const places = counts.filter(namesHoldings);
  if (places.length > 1) {
    const total = rewritten(places[0]!, (row) => {
      const texts = places.map((cells) => textAt(cells, row));
      return texts.includes('0') && !texts.some(Number) ? '0' : '';
    });
    return [withZeroAs(total, SOLD_OUT)];
  }
  // English words for stock are known, so an unknown header is in doubt only in another language.
  const isForeign = columns.some(
    ({ header, written = header, price }) =>
      (price === 'regular' || context.isNaming(header)) && written !== header && !/price|name/i.test(written),
  );
  const open =
    places.length > 0
      ? places
      : counts.filter((cells) => (isForeign || /[^ -~]/.test(cells.title)) && isUnexplained(cells, context));
  return open.filter(({ texts }) => texts.includes('0')).map((cells) => withZeroAs(cells, undefined));
}
