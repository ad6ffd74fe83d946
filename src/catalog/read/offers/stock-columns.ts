import { headerWords } from '../headers/header-words';
import { isNotesHeader } from '../headers/private-headers';
import type { SheetWords } from '../profile/sheet-words';
import { type Cells, shareOf } from '../table/cells';
import {
  FOR_SALE,
  isNo,
  isSold,
  isYes,
  reasonIn,
  reasonNamed,
  SOLD_OUT,
  speaksOfStock,
  stateOf,
  UNPUBLISHED,
} from './stock-words';

/** A column that says whether each product can be bought. */
export interface StockColumn {
  cells: Cells;
  /** Per text, `FOR_SALE` or the reason to skip its rows. Undefined where it is not understood. */
  states: (string | undefined)[];
  /** It is also read for what else it holds, as prices and names are. */
  holdsMore?: boolean;
}

/** What a file's stock columns are read by. */
export interface StockContext extends Pick<SheetWords, 'headerFit' | 'isCondition' | 'isNaming' | 'isTotal'> {
  /** A shop system wrote the file, and in those a blank is stock that is not counted. */
  isExport: boolean;
}

/** How the settings name a blank cell. */
const BLANK = '(blank)';
const LONGEST_NAME = 80;

/** A cell as `forSale` and `notForSale` list it. */
export const nameOf = (text: string): string => text.slice(0, LONGEST_NAME).trim() || BLANK;

const STOCK =
  /^(?:(?:is|product|item|total|free|online) )?(?:(?:availab(?:le|ility)|(?:in )?stock|inventory)(?: (?:status|level|count|qty|quantity|available|availability|units|total)){0,2}|available stock|(?:qty|quantity|units) (?:in stock|on hand|available))$/;
const LISTING = /^(?:(?:is|product|item|listing) )?(?:status|published|active|enabled|visible)$/;
/** It is filled in once a single item has gone. */
const SALE_RECORD = /^(?:date sold|sold (?:date|on|to))$/;
/** It may say "sold out" in place of a time, while 0 means at once. */
const DELIVERY = /^(?:delivery|lead) time$/;

const LONGEST_PHRASE = 40;
const PHRASES_TRIED = 30;

type States = StockColumn['states'];

/** Under a header such as "Discontinued", a yes is the reason itself. A "Sold" or a boat's "Draft" may be a number. */
function flagStates({ header, written = header, texts }: Cells): States | undefined {
  const reason = reasonNamed(written);
  const isFlag = (text: string): boolean =>
    !text || isYes(text) || isNo(text) || reasonIn(text) !== undefined;
  if (!reason || !texts.every(isFlag)) return undefined;
  const isCount = (text: string): boolean => text === '1' && isSold(written);
  return texts.map((text) => (!text || isNo(text) || isCount(text) ? FOR_SALE : reason));
}

/** For a column that holds something else, and speaks of availability only where there is none. */
function exceptions({ texts }: Cells, reasonOf: (text: string) => string | undefined): States | undefined {
  const reasons = texts.map(reasonOf);
  return reasons.some(Boolean) ? reasons.map((reason) => reason || FOR_SALE) : undefined;
}

const isPhrase = (text: string): boolean => text.length <= LONGEST_PHRASE && speaksOfStock(text);
const reasonInRemark = (text: string): string | undefined => (isPhrase(text) ? reasonIn(text) : undefined);

/** "Not available" in place of a price says only that the price is not known. */
const reasonInPrice = (text: string): string | undefined =>
  /\d/.test(text) ? undefined : reasonInRemark(text);

const FIRST_MARK = /^[[(*【]+([^\d\])*】]{2,25})[\])*】]/;
const LAST_MARK = /[[(*【]([^\d[(*【]{2,25})[\])*】]+$|[-–|] ([\p{Lu} ]{4,25})!*$/u;

/** A list kept by hand marks a name, as in "[Sold] Kettle". The mark stands apart, as a book may be called "Sold Out". */
function reasonInName(name: string): string | undefined {
  const found = FIRST_MARK.exec(name) ?? LAST_MARK.exec(name.slice(-LONGEST_PHRASE));
  const mark = found?.[1] ?? found?.[2];
  return mark && speaksOfStock(mark) && reasonNamed(mark) === SOLD_OUT ? SOLD_OUT : undefined;
}

const holdsNames = ({ header, texts, codes, correction }: Cells, { isNaming }: StockContext): boolean =>
  correction?.meaning
    ? correction.meaning === 'name'
    : texts.length - 1 > codes.length / 2 && isNaming(header);

/** What the blanks mean beside these cells. */
function blankState({ texts }: Cells, states: States, no: string): string | undefined {
  const forSale = texts.filter((_, code) => code > 0 && states[code] === FOR_SALE);
  // Only the exceptions are marked.
  if (forSale.length === 0) return FOR_SALE;
  // Ticks mark what is for sale.
  if (texts.length === 2 && isYes(texts[1]!) && texts[1] !== '1') return no;
  // Where none in stock is written as 0, a blank is not counted.
  return texts.includes('0') && forSale.some((text) => /^(?:[2-9]|\d\d)/.test(text)) ? FOR_SALE : undefined;
}

/** For a column in which every cell has to say that its product is for sale. */
function permissions(cells: Cells, isListing: boolean, { isExport, isCondition }: StockContext): States {
  const { texts } = cells;
  const no = isListing ? UNPUBLISHED : SOLD_OUT;
  const hasTicks = texts.some((text) => /^[✓✔✅]/.test(text));
  const states = texts.map((text) => {
    // A status of 2 is a code and not a count, and beside ticks an X is a cross.
    if ((isListing && /^(?:[2-9]|\d\d+)$/.test(text)) || (hasTicks && /^x$/i.test(text))) return undefined;
    return stateOf(text, no) ?? (isCondition(text) ? FOR_SALE : undefined);
  });
  // A count that is 0 throughout may be one that nobody keeps.
  if (!isListing && texts.length === 2 && texts[1] === '0') states[1] = isExport ? FOR_SALE : undefined;
  const holdsConditions = texts.some((text) => /\D/.test(text) && isCondition(text));
  return states.with(0, isExport || holdsConditions ? FOR_SALE : blankState(cells, states, no));
}

function statesOf(cells: Cells, context: StockContext): States | undefined {
  const { header, written = header, texts, correction: { meaning, forSale, notForSale } = {} } = cells;
  const isNamed = meaning === 'availability' || (forSale ?? notForSale) !== undefined;
  const isOverruled = cells.aside !== undefined && !cells.isHiddenInSheet && !isNamed;
  if (meaning === 'ignore' || texts.length === 1 || isOverruled) return undefined;
  const flags = flagStates(cells);
  if (flags) return flags;

  const words = headerWords(header);
  const isListing = LISTING.test(words);
  const saysInStock = speaksOfStock(written) && stateOf(written, SOLD_OUT) === FOR_SALE;
  if (isNamed || STOCK.test(words) || saysInStock) return permissions(cells, isListing, context);
  if (cells.price) return exceptions(cells, reasonInPrice);
  if (DELIVERY.test(words)) return exceptions(cells, reasonIn);
  if (SALE_RECORD.test(words) && cells.counts[0]) return exceptions(cells, (text) => text && SOLD_OUT);
  if (isListing) {
    const isOtherStatus = meaning ? !texts.some(reasonIn) : texts.slice(1).every(context.isCondition);
    return isOtherStatus ? undefined : permissions(cells, true, context);
  }

  // Under any other header, the cells have to speak of stock.
  const phrases = texts.slice(0, PHRASES_TRIED).filter(isPhrase);
  if (holdsNames(cells, context) && phrases.every(reasonIn)) return exceptions(cells, reasonInName);
  if (isNotesHeader(header) && phrases.every(reasonIn)) return exceptions(cells, reasonInRemark);
  if (phrases.length === 0) return undefined;
  const isUnderstood = (text: string): boolean =>
    /\p{L}/u.test(text) && stateOf(text, SOLD_OUT) !== undefined;
  const isStock = shareOf(cells, isUnderstood) >= 0.2;
  return isStock ? permissions(cells, false, context) : exceptions(cells, reasonInRemark);
}

/** The column as one of availability, if its header, its cells or the settings show that it is one. */
export function stockColumn(cells: Cells, context: StockContext): StockColumn[] {
  const understood = statesOf(cells, context);
  if (!understood) return [];
  const { forSale = [], notForSale = [] } = cells.correction ?? {};
  const said = new Map([
    ...forSale.map((name) => [name.toLowerCase(), FOR_SALE] as const),
    ...notForSale.map((name) => [name.toLowerCase(), 'is not for sale'] as const),
  ]);
  const states = cells.texts.map((text, code) => said.get(nameOf(text).toLowerCase()) ?? understood[code]);
  return [{ cells, states, holdsMore: cells.price !== undefined || holdsNames(cells, context) }];
}
