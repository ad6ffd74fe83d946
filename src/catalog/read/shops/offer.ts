import { headed, headerWords } from '../headers/header-words';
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

export const isOff = (text: string): boolean => /^(?:false|no?|0)$/i.test(text);
export const isOn = (text: string): boolean => /^(?:true|y(?:es)?|1)$/i.test(text);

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
