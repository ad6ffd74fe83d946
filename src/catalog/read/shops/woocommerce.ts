import { type Cells, deriveCells, mapTexts, picked, rewritten, textAt } from '../table/cells';
import { skipRows, type Table } from '../table/table';
import { holdsWooTypes } from './exports';
import { isNone, isOff, isOn, type State, withOffer } from './offer';
import { pivot, plainCells, setAside, type Spec } from './plain-columns';
import { choicesByRow, valuesIn } from './woocommerce-choices';
import { attributeColumns, type WooColumn, wooColumns } from './woocommerce-headers';

const DESCRIPTIONS: WooColumn[] = ['Short description', 'Description'];
const SHARED: WooColumn[] = ['Name', ...DESCRIPTIONS, 'Category', 'Images', 'Link', 'Brand', 'Rating'];
const MEASURED: WooColumn[] = ['Listed weight', 'Length', 'Width', 'Height'];
const PRICES: WooColumn[] = ['Price', 'Sale price'];
const OWN: WooColumn[] = ['ID', 'SKU', 'Currency', 'Sale starts', 'Sale ends'];

const UNPUBLISHED: Record<string, State> = { '-1': 'draft', '2': 'pending' };

/** A custom field. Those whose key starts with an underscore belong to plugins. */
const CUSTOM_FIELD = /^m[eé]ta ?: ?(?![_ ])(.+)/i;

/** What an export says of each of its rows. */
function exportOf(table: Table) {
  const known = wooColumns(table.columns);
  // The export guards cells such as -1 against spreadsheets with an apostrophe.
  const at = (name: WooColumn, row: number): string => textAt(known.get(name), row).replace(/^'/, '');
  const types = table.columns.find(holdsWooTypes);
  const isType = (type: RegExp, row: number): boolean => type.test(textAt(types, row));

  const rowOf = new Map<string, number>();
  table.rows.forEach((_, row) => rowOf.set(`id:${at('ID', row)}`, row).set(at('SKU', row), row));
  rowOf.delete('');
  const parents = table.rows.map((_, row) => rowOf.get(at('Parent', row)) ?? row);
  const parentOf = (row: number): number => parents[row]!;
  const withVariations = new Set(parents.filter((parent, row) => parent !== row));

  const attributes = attributeColumns(table.columns);
  const attributesOf = (row: number, isHiddenToo = parentOf(row) !== row): Spec[] =>
    attributes
      .filter(([name, , visible]) => textAt(name, row) && (isHiddenToo || textAt(visible, row) !== '0'))
      .map(([name, values]) => [textAt(name, row), textAt(values, row)]);

  function unpublished(row: number): State | undefined {
    const code = at('Published', row);
    return code && !isOn(code) ? (UNPUBLISHED[code] ?? 'unpublished') : undefined;
  }

  function isSoldOut(row: number): boolean {
    if (at('In stock', row)) return isOff(at('In stock', row));
    if (/\d/.test(at('Stock', row))) return isNone(at('Stock', row)) && /^0?$/.test(at('Backorders', row));
    return parentOf(row) !== row && isOff(at('In stock', parentOf(row)));
  }

  function stateOf(row: number): State {
    const state = unpublished(parentOf(row)) ?? unpublished(row);
    if (state) return state;
    if (at('Visibility', parentOf(row)) === 'hidden') return 'hidden';
    return isSoldOut(row) ? 'sold out' : 'for sale';
  }

  // An external product is bought elsewhere, and needs no price.
  const lacksPrice = (row: number): boolean =>
    known.has('Price') && !PRICES.some((name) => at(name, row)) && !isType(/^external/i, row);

  function whyNotSold(row: number): string | undefined {
    if (withVariations.has(row)) return 'is sold as its variations';
    if (isType(/^grouped/i, row)) return 'only groups other products';
    if (stateOf(row) !== 'for sale') return undefined;
    if (isType(/^variable/i, row)) return 'has no variations, so the shop cannot sell it';
    return lacksPrice(row) ? 'has no price, so the shop cannot sell it' : undefined;
  }

  /** By row, the combinations in which a variation for "any" value is sold, and its siblings too. */
  function choices(): Map<number, Spec[][]> {
    const rowsOf = new Map([...withVariations].map((parent) => [parent, [] as number[]]));
    parents.forEach((parent, row) => {
      if (parent !== row && !unpublished(row) && !lacksPrice(row)) rowsOf.get(parent)!.push(row);
    });
    const by = (name: WooColumn, a: number, b: number): number => Number(at(name, a)) - Number(at(name, b));
    const products = [...rowsOf].map(([parent, rows]) => ({
      offered: attributesOf(parent, true),
      variations: rows
        .sort((a, b) => by('Position', a, b) || by('ID', a, b))
        .map((row) => ({ row, options: attributesOf(row) })),
    }));
    return choicesByRow(products, table.columns.length);
  }

  return { known, at, isType, parentOf, attributesOf, stateOf, whyNotSold, choices };
}

export function fromWooCommerce(table: Table): Table {
  const { known, at, isType, parentOf, attributesOf, stateOf, whyNotSold, choices } = exportOf(table);

  function plain(cells: Cells): Cells {
    const name = [...known].find(([, other]) => other === cells)?.[0];
    const custom = CUSTOM_FIELD.exec(cells.header)?.[1];
    if (custom) return { ...plainCells(cells, parentOf), header: custom, origin: 'spec' };
    if (name && OWN.includes(name)) return { ...cells, header: name };
    if (name && PRICES.includes(name)) {
      // A subscription's price is that of one period.
      const once = rewritten(cells, (row) => (isType(/subscription/i, row) ? '' : textAt(cells, row)));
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
    (chosen.get(row)?.length ? chosen.get(row)! : [undefined]).map((choice) => ({ row, choice })),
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

const unescaped = (value: string): string => value.replaceAll('\\,', ',');
