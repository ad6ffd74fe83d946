import { headed, headerWords } from '../headers/header-words';
import { type Cells, deriveCells, rewritten, textAt } from '../table/cells';
import { type CellAt, cellsOf, skipRows, type Table } from '../table/table';
import { isNone, isOff, isOn, type State, withOffer } from './offer';
import { pivot, plainCells, setAside, type Spec } from './plain-columns';

const HANDLE = /^(?:url )?handle$/;
const PRICE = /^(?:variant )?price$/;
const SKU = /^(?:variant )?sku$/;
const IMAGE = /^(?:image src|product image url)$/;
const GRAMS = /^(?:variant grams|weight value grams)$/;
const TRACKER = /inventory tracker$/;

/** Both generations of headers, in plain words, and whether a product's first row states it for all. */
const HEADERS: [RegExp, string, 'shared'?][] = [
  [HANDLE, 'Group id'],
  [/^title$/, 'Name', 'shared'],
  [/^(?:body html|description)$/, 'Description', 'shared'],
  [/^vendor$/, 'Shopify vendor', 'shared'],
  [/^(?:(?:custom )?product )?type$/, 'Product type', 'shared'],
  [/^(?:product category|standard\w* product type)$/, 'Category', 'shared'],
  [/^google shopping condition$/, 'Condition', 'shared'],
  [IMAGE, 'Image', 'shared'],
  [SKU, 'SKU'],
  [PRICE, 'Price'],
  [/^(?:variant )?compare at price$/, 'Compare at price'],
  [/^currency$/, 'Currency'],
  [/^url$/, 'Link', 'shared'],
  [GRAMS, 'Listed weight (g)'],
];

const METAFIELD = /^(.+?) ?\((?:product|variant)\.metafields\.(?!shopify--|mm-google)[^)]+\)$/i;
const MEASUREMENT = /^\{"value": ?"?([\d.]+)"?, ?"unit": ?"(\w+)"\}$/;

const UNSOLD: Record<string, State> = { draft: 'draft', archived: 'archived', unlisted: 'hidden' };

function availability(table: Table, firstOf: (row: number) => number): (row: number) => State {
  const cell = (header: RegExp): CellAt => cellsOf(table, header);
  const hasTrackers = headed(table.columns, TRACKER) !== undefined;
  const [status, published] = [cell(/^status$/), cell(/^published(?: on online store)?$/)];
  const [tracker, quantity] = [cell(TRACKER), cell(/inventory (?:qty|quantity)$/)];
  const policy = cell(/inventory policy$|^continue selling/);
  // Stock counts only where it is tracked, which an export without that column leaves open.
  const isTracked = (row: number): boolean => tracker(row) !== '' || !hasTrackers;
  return (row) => {
    const state = UNSOLD[status(firstOf(row)).toLowerCase()];
    if (state) return state;
    if (isOff(published(firstOf(row)))) return 'unpublished';
    const isOut =
      isTracked(row) && isNone(quantity(row)) && !/^continue$/i.test(policy(row)) && !isOn(policy(row));
    return isOut ? 'sold out' : 'for sale';
  };
}

/** A product is the rows that share a handle: one per variant, and more for further images. */
export function fromShopify(table: Table): Table {
  const size = table.rows.length;
  const cell = (header: RegExp): CellAt => cellsOf(table, header);
  const [handle, title, ownImage] = [cell(HANDLE), cell(/^title$/), cell(/^variant image(?: url)?$/)];
  const firstRows = new Map<string, number>();
  for (let row = size - 1; row >= 0; row--) if (handle(row) && title(row)) firstRows.set(handle(row), row);
  const firstOf = (row: number): number => firstRows.get(handle(row)) ?? row;

  const pairs = [1, 2, 3].map((n) =>
    ['name', 'value'].map((part) => cell(new RegExp(`^option ?${n} ${part}$`))),
  );
  const optionsOf = (row: number): Spec[] =>
    pairs
      .map(([name, value]): Spec => [name!(row) || name!(firstOf(row)), value!(row)])
      .filter(([, value]) => value && !/^default(?: title)?$/i.test(value));

  function plain(cells: Cells): Cells {
    const label = METAFIELD.exec(cells.header)?.[1];
    if (label) {
      const specs = rewritten(cells, (row) => textAt(cells, row).replace(MEASUREMENT, '$1 $2'));
      // Only the metafields of Shopify's own categories are sure to be meant for shoppers.
      const isOnShow = cells.header.includes('.metafields.shopify.');
      return { ...plainCells(specs, firstOf), header: label, origin: 'spec', isOnShow };
    }
    const [pattern, header, shared] = HEADERS.find(([known]) => known.test(headerWords(cells.header))) ?? [];
    if (!header) return setAside(cells, 'Shopify');
    const named = { ...cells, header };
    // The images in a product's rows are its gallery, whichever variant they stand beside.
    if (pattern === IMAGE) return rewritten(named, (row) => ownImage(row) || textAt(cells, firstOf(row)));
    if (pattern === GRAMS) return rewritten(named, (row) => textAt(cells, row).replace(/^0[.,]?0*$/, ''));
    return shared ? plainCells(named, firstOf) : named;
  }

  const columns = [
    ...table.columns.map(plain),
    ...pivot(size, 'option', (row) => optionsOf(row).filter(([name]) => !/^(?:title|price)$/i.test(name))),
    deriveCells('Variant', size, (row) =>
      optionsOf(row)
        .map(([, value]) => value)
        .join(' / '),
    ),
  ];
  const signs = [title, cell(PRICE), cell(SKU), pairs[0]![1]!];
  const offered = withOffer(
    { ...table, columns },
    {
      shop: 'Shopify',
      prices: { regular: /^price$/, former: /^compare at price$/ },
      stateOf: availability(table, firstOf),
    },
  );
  return skipRows(offered, (row) =>
    signs.some((sign) => sign(row)) ? undefined : `only adds an image to row ${table.rows[firstOf(row)]}`,
  );
}
