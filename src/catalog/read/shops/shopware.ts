import { headed } from '../headers/header-words';
import { type Table, cellsOf, withChanged } from '../table/table';
import { isNone, isOff, isOn, type State } from './offer';
import { withSku } from './plain-columns';
import { ownOrParents, withVariantRows } from './variants';

const CHANNELS = /^sales channel$/;

export function fromShopware(table: Table): Table {
  const [id, parent, stock] = [/^id$/, /^parent id$/, /^stock$/].map((header) => cellsOf(table, header));
  const [name, number] = [cellsOf(table, /^name$/), cellsOf(table, /^product number$/)];
  const rowOf = new Map(table.rows.map((_, row) => [id!(row), row]));
  rowOf.delete('');
  const parents = table.rows.map((_, row) => rowOf.get(parent!(row)) ?? row);
  const [active, closeout, channels] = [/^active$/, /^(?:is )?closeout$/, CHANNELS].map((header) =>
    ownOrParents(cellsOf(table, header), parents),
  );
  const namesChannels = headed(table.columns, CHANNELS)?.texts[1] !== undefined;

  function stateOf(row: number): State {
    if (isOff(active!(row)) || (namesChannels && !channels!(row))) return 'unpublished';
    // Only a clearance sale ends when the stock does.
    return isOn(closeout!(row)) && isNone(stock!(row)) ? 'sold out' : 'for sale';
  }

  const pictured = withChanged(table, /^cover media url$/, (cells) => ({ ...cells, header: 'Image' }));
  const plain = withVariantRows(pictured, {
    shop: 'Shopware',
    parents,
    prices: { regular: /^price gross$/, former: /^list price gross$/ },
    stateOf,
    labelOf: (row) => (parents[row] === row || name(row) ? '' : number(row)),
    own: /^(?:id|product number)$/,
    bookkeeping:
      /^(?:parent id|active|(?:is )?closeout|tax .+|cover media (?:id|title|alt)|manufacturer id|categories|sales channel|\w+ ids)$/,
  });
  return withSku(plain, /^product number$/);
}
