import { headerWords } from '../headers/header-words';
import { type Cells, shareOf } from '../table/cells';
import {
  FOR_SALE,
  isNo,
  isYes,
  reasonIn,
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
}

/** What a file's stock columns are read by. */
export interface StockContext {
  /** A shop system wrote the file, and in those a blank is stock that is not counted. */
  isExport: boolean;
  /** Whether a text is "New", "Refurbished" or the like, which a "Status" may hold. */
  isCondition: (text: string) => boolean;
}

/** How the settings name a blank cell. */
const BLANK = '(blank)';
const LONGEST_NAME = 80;

/** A cell as `forSale` and `notForSale` list it. */
export const nameOf = (text: string): string => text.slice(0, LONGEST_NAME).trim() || BLANK;

const STOCK =
  /^(?:(?:is|product|item|total|free|online) )?(?:(?:availab(?:le|ility)|(?:in )?stock|inventory)(?: (?:status|level|count|qty|quantity|available|availability|units|total)){0,2}|available stock|(?:qty|quantity|units) (?:in stock|on hand|available))$/;
const LISTING = /^(?:(?:is|product|item|listing) )?(?:status|published|active|enabled|visible)$/;
/** It may say "sold out" in place of a time, while 0 means at once. */
const DELIVERY = /^(?:delivery|lead) time$/;

const LONGEST_PHRASE = 40;
const MOST_PHRASES = 30;

/** Under a header such as "Discontinued", a yes is the reason itself. A "Sold" or a boat's "Draft" may be a number. */
function flagStates({ header, written = header, texts }: Cells): StockColumn['states'] | undefined {
  const words = headerWords(written).replace(/^is /, '');
  const reason =
    words.split(' ').length <= 3 &&
    !/\b(?:date|when|if|message|action|text)\b/.test(words) &&
    reasonIn(words);
  const isFlag = (text: string): boolean =>
    !text || isYes(text) || isNo(text) || reasonIn(text) !== undefined;
  if (!reason || !texts.every(isFlag)) return undefined;
  return texts.map((text) => (!text || isNo(text) || (words === 'sold' && text === '1') ? FOR_SALE : reason));
}

/** What the blanks mean beside these cells. */
function blankState({ texts }: Cells, states: StockColumn['states'], no: string): string | undefined {
  const forSale = texts.filter((_, code) => code > 0 && states[code] === FOR_SALE);
  // Only the exceptions are marked.
  if (forSale.length === 0) return FOR_SALE;
  // Ticks mark what is for sale.
  if (texts.length === 2 && isYes(texts[1]!) && texts[1] !== '1') return no;
  // Where none in stock is written as 0, a blank is not counted.
  return texts.includes('0') && forSale.every((text) => /^\d/.test(text)) ? FOR_SALE : undefined;
}

function statesOf(cells: Cells, { isExport, isCondition }: StockContext): StockColumn['states'] | undefined {
  const { header, written = header, texts, correction: { meaning, forSale, notForSale } = {} } = cells;
  const isNamed = meaning === 'availability' || (forSale ?? notForSale) !== undefined;
  if (meaning === 'ignore' || texts.length === 1 || (cells.aside && !cells.isHiddenInSheet && !isNamed))
    return undefined;
  const flags = flagStates(cells);
  if (flags) return flags;

  const words = headerWords(header);
  const isStock =
    isNamed || STOCK.test(words) || (speaksOfStock(written) && stateOf(written, '') === FOR_SALE);
  const isListing = LISTING.test(words);
  const isPhrase = (text: string): boolean => text.length <= LONGEST_PHRASE && speaksOfStock(text);
  // In a price, a delivery time or a remark, only the exceptions speak of availability.
  if (!isStock && !isListing) {
    const isAside = cells.price !== undefined || DELIVERY.test(words);
    if (isAside) return texts.map((text) => (/\p{L}{3}/u.test(text) && reasonInPrice(text)) || FOR_SALE);
    if (texts.length > MOST_PHRASES || !texts.some(isPhrase)) return undefined;
    const isUnderstood = (text: string): boolean =>
      stateOf(text, SOLD_OUT) !== undefined || isCondition(text);
    if (shareOf(cells, isUnderstood) < 0.2)
      return texts.map((text) => (isPhrase(text) && reasonIn(text)) || FOR_SALE);
  }

  const no = isListing ? UNPUBLISHED : SOLD_OUT;
  const states = texts.map(
    (text) => stateOf(text, no) ?? (!isStock && isCondition(text) ? FOR_SALE : undefined),
  );
  if (!isStock && texts.slice(1).every(isCondition)) return undefined;
  // The owner has said what else this "Status" is.
  if (!isStock && meaning && !states.some((state) => state && state !== FOR_SALE)) return undefined;
  // A count that is 0 throughout may be one that nobody keeps.
  if (isStock && texts.length === 2 && texts[1] === '0' && !isNamed)
    states[1] = isExport ? FOR_SALE : undefined;
  states[0] = isExport || texts.some(isCondition) ? FOR_SALE : blankState(cells, states, no);
  return states;
}

/** "Not available" in place of a price says only that the price is not known. */
function reasonInPrice(text: string): string | undefined {
  if (/^(?:sold|verkauft|vendu|vendido)\W*$/i.test(text)) return SOLD_OUT;
  return speaksOfStock(text) ? reasonIn(text) : undefined;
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
  return [{ cells, states }];
}
