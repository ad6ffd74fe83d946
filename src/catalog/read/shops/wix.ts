import { rewritten, textAt } from '../table/cells';
import { type Table, cellsOf, withChanged } from '../table/table';
import { amountsOf, discounted } from './amounts';
import { pivot, type Spec } from './plain-columns';
import { numberedPairs, withVariantRows } from './variants';

const PRICE = /^price$/;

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
  const columns = [
    ...priced.columns,
    ...pivot(table.rows.length, 'spec', specsOf),
    discounted(table, regular, discountIn('AMOUNT'), discountIn('PERCENT')),
  ];
  return withVariantRows(
    { ...table, columns },
    {
      shop: 'Wix',
      parents,
      extraOf: (row) =>
        /^media$/i.test(type!(row)) ? `only adds an image to row ${table.rows[parents[row]!]}` : undefined,
      // A product lists all its choices, and a colour comes after its code.
      optionsOf: (row) =>
        options(row).map(([name, value]) => [
          name,
          value.includes(';') ? '' : value.replace(/^(?:#|rgb).*:/, ''),
        ]),
      own: /^(?:sku|sale price)$/,
      bookkeeping:
        /^(?:handle|field type|ribbon|surcharge|discount|product option|additional info|custom text|modifier|pre order)/,
    },
  );
}
