import { headerWords } from '../headers/header-words';
import { deriveCells, rewritten, textAt } from '../table/cells';
import { type Table, cellsOf, withChanged } from '../table/table';
import { isNone, isOff, isOn, type State } from './offer';
import { listingShownSpecs, type Spec } from './plain-columns';
import { parentsAbove, productPhotos, withVariantRows } from './variants';

const OPTION = /Name=([^|]+)\|Value=(.+?)(?:\[[^\]]*\])? ?(?=Type=|$)/g;
/** The pattern takes quadratic time. */
const LONGEST_OPTIONS = 2000;

/** A variant's own photo, or else its product's thumbnail or first photo. The older layout has them in columns. */
function withPhotos(table: Table, parents: number[]): Table {
  const addresses = table.columns.filter(({ header }) =>
    /^(?:(?:internal|product) )?image (?:url|file)\b/.test(headerWords(header)),
  );
  const [own, isThumbnail, order] = [/^variant image url$/, /^image is thumbnail$/, /^image sort order$/].map(
    (header) => cellsOf(table, header),
  );
  const rank = (row: number): number => (isOn(isThumbnail!(row)) ? -1 : Number(order!(row)) || 0);
  const shared = productPhotos(
    [...parents.keys()].sort((a, b) => rank(a) - rank(b)),
    parents,
    (row) => addresses.map((cells) => textAt(cells, row)).find((text) => /^https?:/i.test(text)) ?? '',
  );
  const photos = deriveCells('Image', parents.length, (row) => own!(row) || shared(row));
  return { ...table, columns: [...table.columns, photos] };
}

/** Both layouts. The older lists variants as SKUs with rules for their prices, which are not read. */
export function fromBigCommerce(table: Table): Table {
  const item = cellsOf(table, /^item(?: type)?$/);
  const tracking = cellsOf(table, /^(?:inventory tracking|track inventory)$/);
  const [options, price] = [cellsOf(table, /^options$/), cellsOf(table, /^price$/)];
  const parents = parentsAbove(table, (row) => /^product$/i.test(item(row)));

  const stock = cellsOf(table, /^(?:current stock|(?:current )?stock level)$/);
  const purchases = cellsOf(table, /^allow purchases$/);
  function stateOf(row: number): State {
    const parent = parents[row]!;
    if (isOff(purchases(parent))) return 'unpublished';
    const isOwn = /^variant$/i.test(tracking(parent)) && parent !== row;
    const count = /product$/i.test(tracking(parent)) ? stock(parent) : isOwn ? stock(row) : '';
    return isNone(count) ? 'sold out' : 'for sale';
  }

  const priced = withChanged(withPhotos(table, parents), /^sale price$/, (cells) => ({
    ...rewritten(cells, (row) => textAt(cells, row) || (price(row) ? '' : textAt(cells, parents[row]!))),
    isBinding: true,
  }));
  return withVariantRows(withChanged(priced, /custom fields$/, listingShownSpecs), {
    shop: 'BigCommerce',
    parents,
    prices: { regular: /^price$/, sale: /^sale price$/ },
    stateOf,
    extraOf: (row) =>
      /^(?:product|variant)$/i.test(item(row)) ? undefined : `only adds to row ${table.rows[parents[row]!]}`,
    optionsOf: (row) =>
      Array.from(options(row).slice(0, LONGEST_OPTIONS).matchAll(OPTION), ([, name, value]): Spec => [
        name!,
        value!,
      ]),
    own: /^(?:id|sku|sale price)$/,
    bookkeeping:
      /^(?:item|item type|(?:product )?type|options?|option set.*|show .+|page title|video .+|channels|(?:.+ )?image .+)$/,
  });
}
