import { type Cells, deriveCells, textAt } from '../table/cells';
import { skipRows, type Table } from '../table/table';
import { holdsWooTypes } from './exports';
import { pivot, plainCells, setAside, type Spec } from './plain-columns';
import { attributeColumns, type WooColumn, wooColumns } from './woocommerce-headers';

const SHARED: WooColumn[] = [
  'Name',
  'Short description',
  'Description',
  'Category',
  'Images',
  'Link',
  'Brand',
];
const MEASURED: WooColumn[] = ['Listed weight', 'Length', 'Width', 'Height'];
const OWN: WooColumn[] = ['ID', 'SKU', 'Price', 'Sale price', 'Sale starts', 'Sale ends'];

const UNPUBLISHED: Record<string, string> = {
  '0': 'private',
  false: 'private',
  '-1': 'draft',
  '2': 'pending',
};

/** A custom field. Those whose key starts with an underscore belong to plugins. */
const CUSTOM_FIELD = /^m[eé]ta ?: ?(?![_ ])(.+)/i;

export function fromWooCommerce(table: Table): Table {
  const size = table.rows.length;
  const known = wooColumns(table.columns);
  // The export guards cells such as -1 against spreadsheets with an apostrophe.
  const at = (name: WooColumn, row: number): string => textAt(known.get(name), row).replace(/^'/, '');
  const types = table.columns.find(holdsWooTypes);

  const rowOf = new Map<string, number>();
  for (let row = 0; row < size; row++) rowOf.set(`id:${at('ID', row)}`, row).set(at('SKU', row), row);
  rowOf.delete('');
  const parents = table.rows.map((_, row) => rowOf.get(at('Parent', row)) ?? row);
  const parentOf = (row: number): number => parents[row]!;
  const withVariations = new Set(parents.filter((parent, row) => parent !== row));

  const attributes = attributeColumns(table.columns);
  const listed = (row: number): Spec[] =>
    attributes
      .filter(([, , visible]) => parentOf(row) !== row || textAt(visible, row) !== '0')
      .map(([name, values]) => [textAt(name, row), textAt(values, row)]);
  // A parent that lists several values does not say which one a variation has.
  const inherited = (row: number): Spec[] =>
    parentOf(row) === row ? [] : listed(parentOf(row)).filter(([, value]) => !/(?<!\\), /.test(value));
  const specsOf = (row: number): Spec[] =>
    [...inherited(row), ...listed(row)].map(([name, value]) => [name, value.replaceAll('\\,', ',')]);

  function availability(row: number): string {
    const state = UNPUBLISHED[at('Published', parentOf(row))] ?? UNPUBLISHED[at('Published', row)];
    if (state) return state;
    if (at('Visibility', parentOf(row)) === 'hidden') return 'hidden';
    return /^(?:0|no|false)$/i.test(at('In stock', row)) ? 'sold out' : 'for sale';
  }

  function plain(cells: Cells): Cells {
    const name = [...known].find(([, other]) => other === cells)?.[0];
    const custom = CUSTOM_FIELD.exec(cells.header)?.[1];
    if (custom) return { ...plainCells(cells, parentOf), header: custom, origin: 'spec' };
    if (name && OWN.includes(name)) return { ...cells, header: name };
    if (!name || ![...SHARED, ...MEASURED].includes(name)) return setAside(cells, 'WooCommerce');
    const unit = /\(.+\)/.exec(cells.header)?.[0] ?? '';
    return { ...plainCells(cells, parentOf), header: `${name} ${unit}`.trim() };
  }

  // A variation's name lists its options, unless it has three or more.
  const variantOf = (row: number): string =>
    parentOf(row) !== row && [at('Name', parentOf(row)), ''].includes(at('Name', row))
      ? listed(row)
          .flatMap(([, value]) => value || [])
          .join(' / ')
      : '';
  const columns = [
    ...table.columns.map(plain),
    ...pivot(size, 'option', specsOf).map((cells) => plainCells(cells)),
    deriveCells('Variant', size, variantOf),
    deriveCells('Group id', size, (row) => (parentOf(row) === row ? '' : `row ${table.rows[parentOf(row)]}`)),
    deriveCells('Availability', size, availability),
  ];
  return skipRows({ ...table, columns }, (row) => {
    if (withVariations.has(row)) return 'is sold as its variations';
    return /^grouped/i.test(textAt(types, row)) ? 'only groups other products' : undefined;
  });
}
