import { headed, headerWords } from '../headers/header-words';
import { NO_WORDS, YES_WORDS } from '../readers/spelling';
import { type Cells, deriveCells } from '../table/cells';
import type { Table } from '../table/table';
import { setAside } from './plain-columns';

export type State = 'for sale' | 'sold out' | 'draft' | 'pending' | 'archived' | 'unpublished' | 'hidden';

type PriceKind = NonNullable<Cells['price']>;

/** What a platform defines: the header of each kind of price, and whether a row can be bought. */
export interface Offer {
  shop: string;
  prices: Partial<Record<PriceKind, RegExp>>;
  stateOf?: (row: number) => State;
}

const MONEY = /\b(?:prices?|msrp|ecotax)\b(?!.*\b(?:date|starts|ends|from|to)\b)/;
const STOCK = /\b(?:stock|inventory|quantity|qty|availability|available|backorders?)\b/;

/** A spreadsheet may have saved a flag in its own language, or as "1.0". */
const flagTest = (words: string, number: number): ((text: string) => boolean) => {
  const pattern = new RegExp(`^(?:${words})$`, 'i');
  return (text) => pattern.test(text) || (text !== '' && Number(text) === number);
};
export const isOff = flagTest(NO_WORDS, 0);
export const isOn = flagTest(YES_WORDS, 1);

/** Whether a count of stock is stated, and is 0 or less. */
export const isNone = (count: string): boolean => /^(?:0(?:[.,]0*)?$|-\d)/.test(count);

/** Marks the prices and adds the availability. Other columns of either sort are set aside, so that none is guessed at. */
export function withOffer(table: Table, { shop, prices, stateOf }: Offer): Table {
  const readable = table.columns.filter(({ aside, origin }) => !aside && !origin);
  const kinds = new Map(
    Object.entries(prices).map(([kind, header]) => [headed(readable, header), kind as PriceKind]),
  );
  // An export that was edited may have its price under another header.
  const isPriced = [prices.regular, prices.untaxed].some((header) => header && headed(readable, header));
  const columns = table.columns.map((cells): Cells => {
    if (kinds.has(cells)) return { ...cells, price: kinds.get(cells) };
    const words = headerWords(cells.header);
    const isOverruled = (isPriced && MONEY.test(words)) || (stateOf && STOCK.test(words));
    return isOverruled && readable.includes(cells) ? setAside(cells, shop) : cells;
  });
  if (stateOf) columns.push(deriveCells('Availability', table.rows.length, stateOf));
  return { ...table, columns };
}
