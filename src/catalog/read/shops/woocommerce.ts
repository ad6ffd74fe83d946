import { type Cells, deriveCells, mapTexts, picked, rewritten, textAt } from '../table/cells';
import { skipRows, type Table } from '../table/table';
import { withOffer } from './offer';
import { pivot, plainCells, setAside, type Spec } from './plain-columns';
import { valuesIn } from './woocommerce-choices';
import { CUSTOM_FIELD, type WooColumn } from './woocommerce-headers';
import { wooRows } from './woocommerce-rows';

const DESCRIPTIONS: WooColumn[] = ['Short description', 'Description'];
const SHARED: WooColumn[] = ['Name', ...DESCRIPTIONS, 'Category', 'Images', 'Link', 'Brand', 'Rating'];
const MEASURED: WooColumn[] = ['Listed weight', 'Length', 'Width', 'Height'];
const PRICES: WooColumn[] = ['Price', 'Sale price'];
const OWN: WooColumn[] = ['ID', 'SKU', 'Currency', 'Sale starts', 'Sale ends'];

const unescaped = (value: string): string => value.replaceAll('\\,', ',');

export function fromWooCommerce(table: Table): Table {
  const { known, at, isType, parentOf, attributesOf, stateOf, whyNotSold, choices } = wooRows(table);

  const isRecurring = table.rows.map((_, row) => isType(/subscription/i, row));

  function plain(cells: Cells): Cells {
    const name = [...known].find(([, other]) => other === cells)?.[0];
    const custom = CUSTOM_FIELD.exec(cells.header)?.[1];
    if (custom) return { ...plainCells(cells, parentOf), header: custom, origin: 'spec' };
    if (name && OWN.includes(name)) return { ...cells, header: name };
    if (name && PRICES.includes(name)) {
      // A subscription's price is that of one period.
      const once = isRecurring.includes(true)
        ? rewritten(cells, (row) => (isRecurring[row] ? '' : textAt(cells, row)))
        : cells;
      return { ...once, header: name };
    }
    if (!name || ![...SHARED, ...MEASURED].includes(name)) return setAside(cells, 'WooCommerce');
    const unit = /\(.+\)/.exec(cells.header)?.[0] ?? '';
    // The export writes a line break as a backslash and an n.
    const texts = DESCRIPTIONS.includes(name)
      ? mapTexts(cells, (text) => text.replaceAll('\\n', ' '))
      : cells;
    return { ...plainCells(texts, parentOf), header: `${name} ${unit}`.trim() };
  }

  const chosen = choices();
  const items = table.rows.flatMap((_, row) =>
    (chosen.get(row)?.length && stateOf(row) === 'for sale' ? chosen.get(row)! : [undefined]).map(
      (choice) => ({ row, choice }),
    ),
  );
  const rows = items.map(({ row }) => row);
  const optionsOf = (item: number): Spec[] =>
    (items[item]!.choice ?? attributesOf(rows[item]!)).map(([name, value]) => [name, unescaped(value)]);
  // A parent that lists several values does not say which one a variation has.
  const inherited = (row: number): Spec[] =>
    (parentOf(row) === row ? [] : attributesOf(parentOf(row)))
      .filter(([, value]) => valuesIn(value).length === 1)
      .map(([name, value]) => [name, unescaped(value)]);

  // A variation's name lists its options, unless it has three or more, but not those that it leaves open.
  function variantOf(item: number): string {
    const row = rows[item]!;
    if (parentOf(row) === row) return '';
    const isUnnamed = [at('Name', parentOf(row)), ''].includes(at('Name', row));
    const own = attributesOf(row);
    return optionsOf(item)
      .flatMap(([, value], place) => ((isUnnamed || !own[place]![1]) && value) || [])
      .join(' / ');
  }

  const size = rows.length;
  const groupOf = (row: number): string => (parentOf(row) === row ? '' : `row ${table.rows[parentOf(row)]}`);
  const columns = [
    ...table.columns.map(plain).map((cells) => (size > table.rows.length ? picked(cells, rows) : cells)),
    ...pivot(size, 'option', (item) => [...inherited(rows[item]!), ...optionsOf(item)]).map((cells) =>
      plainCells(cells),
    ),
    plainCells(deriveCells('Variant', size, variantOf)),
    deriveCells('Group id', size, (item) => groupOf(rows[item]!)),
  ];
  const offered = withOffer(
    { ...table, columns, rows: rows.map((row) => table.rows[row]!) },
    {
      shop: 'WooCommerce',
      prices: { regular: /^price$/, sale: /^sale price$/ },
      stateOf: (item) => stateOf(rows[item]!),
    },
  );
  return skipRows(offered, (item) =>
    chosen.get(rows[item]!)?.length === 0
      ? 'is never sold, as an earlier variation takes the same choices'
      : whyNotSold(rows[item]!),
  );
}
