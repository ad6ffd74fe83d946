import { type Table, cellsOf } from '../table/table';
import { numberedPairs, withVariantRows, parentsAbove } from './variants';

export function fromSquarespace(table: Table): Table {
  const title = cellsOf(table, /^title$/);
  const parents = parentsAbove(table, (row) => title(row) !== '');
  return withVariantRows(table, {
    shop: 'Squarespace',
    parents,
    optionsOf: numberedPairs(table, parents, 'option name', 'option value'),
    own: /^(?:sku|gtin|mpn|sale price|on sale|stock)$/,
    // Its "Product URL" is only the end of an address.
    bookkeeping: /non editable$|^(?:product (?:page|url)$|option )/,
    isSoldItself: true,
  });
}
