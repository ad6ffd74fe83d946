import { type Table, cellsOf } from '../table/table';
import { isNone } from './offer';
import { numberedPairs, withVariantRows, parentsAbove } from './variants';

export function fromSquarespace(table: Table): Table {
  const title = cellsOf(table, /^title$/);
  const stock = cellsOf(table, /^stock$/);
  const parents = parentsAbove(table, (row) => title(row) !== '');
  return withVariantRows(table, {
    shop: 'Squarespace',
    parents,
    prices: { regular: /^price$/, sale: /^sale price$/ },
    stateOf: (row) => (isNone(stock(row)) ? 'sold out' : 'for sale'),
    optionsOf: numberedPairs(table, parents, 'option name', 'option value'),
    own: /^(?:sku|gtin|mpn|sale price|on sale|stock)$/,
    // Its "Product URL" is only the end of an address.
    bookkeeping: /non editable$|^(?:product (?:page|url)$|option )/,
    isSoldItself: true,
  });
}
