import { deriveCells, rewritten, textAt } from '../table/cells';
import { type Table, cellsOf, withChanged } from '../table/table';
import { amountsOf, discounted } from './amounts';
import { isNone, isOn, type State } from './offer';
import { onShow, pivot, type Spec } from './plain-columns';
import { numberedPairs, ownOrParents, productPhotos, withVariantRows } from './variants';

const PRICE = /^price$/;

/** The first of a cell's photos. Wix gives those that it hosts by their file's name. */
function addressIn(cell: string): string {
  const first = cell.split(';', 1)[0]!;
  const hosted = /^(?:wix:image:\/\/v1\/)?(\w+_[\w~]+\.(?:jpe?g|png|webp|gif|avif))(?:\/|$)/i.exec(
    first,
  )?.[1];
  return hosted ? `https://static.wixstatic.com/media/${hosted}` : first;
}

function availability(table: Table, parents: number[]): (row: number) => State {
  const [inventory, preOrder] = [/^inventory$/, /^pre order enabled$/].map((header) =>
    ownOrParents(cellsOf(table, header), parents),
  );
  return (row) => {
    const isOut = isNone(inventory!(row)) || /^out[ _]?of[ _]?stock$/i.test(inventory!(row));
    return isOut && !isOn(preOrder!(row)) ? 'sold out' : 'for sale';
  };
}

/** Both of Wix's layouts. In the older, a variant adds a surcharge to its product's price, before any discount. */
export function fromWix(table: Table): Table {
  const [handle, type, mode] = [/^handle(?: id)?$/, /^field type$/, /^discount mode$/].map((header) =>
    cellsOf(table, header),
  );
  const products = new Map(
    table.rows.flatMap((_, row) => (/^product$/i.test(type!(row)) ? [[handle!(row), row]] : [])),
  );
  const parents = table.rows.map((_, row) => products.get(handle!(row)) ?? row);

  const [base, surcharge, discount] = [PRICE, /^surcharge$/, /^discount value$/].map((header) =>
    amountsOf(table, header),
  );
  const regular = (row: number): number =>
    base!(row) || (base!(parents[row]!) && base!(parents[row]!) + surcharge!(row));
  const discountIn = (kind: string) => (row: number) =>
    mode!(parents[row]!).toUpperCase() === kind ? discount!(parents[row]!) : 0;
  const priced = withChanged(table, PRICE, (cells) =>
    rewritten(cells, (row) =>
      surcharge!(row) && regular(row) ? regular(row).toFixed(2) : textAt(cells, row),
    ),
  );

  const options = numberedPairs(
    table,
    parents,
    'product option name',
    'product option (?:description|choices)',
  );
  const sections = numberedPairs(table, parents, 'additional info title', 'additional info description');
  const specsOf = (row: number): Spec[] =>
    sections(parents[row]!).map(([name, html]) => [name, html.replace(/<[^<>]*>/g, ' ')]);
  const media = cellsOf(table, /^(?:media|product image url)$/);
  const isMedia = (row: number): boolean => /^media$/i.test(type!(row));
  const isShared = (row: number): boolean => isMedia(row) || parents[row] === row;
  const shared = productPhotos([...parents.keys()].filter(isShared), parents, media);
  const columns = [
    ...priced.columns,
    ...pivot(table.rows.length, 'spec', specsOf).map(onShow),
    deriveCells('Image', parents.length, (row) => addressIn(media(row) || shared(row))),
    discounted(table, regular, discountIn('AMOUNT'), discountIn('PERCENT')),
  ];
  return withVariantRows(
    { ...table, columns },
    {
      shop: 'Wix',
      parents,
      prices: { regular: PRICE, sale: /^sale price$/, former: /^strikethrough price$/ },
      stateOf: availability(table, parents),
      extraOf: (row) => (isMedia(row) ? `only adds an image to row ${table.rows[parents[row]!]}` : undefined),
      // A product lists all its choices, and a colour comes after its code.
      optionsOf: (row) =>
        options(row).map(([name, value]) => [
          name,
          value.includes(';') ? '' : value.replace(/^(?:#|rgb).*:/, ''),
        ]),
      own: /^(?:sku|sale price|strikethrough price)$/,
      bookkeeping:
        /^(?:handle|field type|media|product image|ribbon|surcharge|discount|product option|additional info|custom text|modifier|pre order)/,
    },
  );
}
