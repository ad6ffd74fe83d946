import { deriveCells } from '../table/cells';
import { type CellAt, skipRows, type Table, cellsOf, withChanged } from '../table/table';
import { setAside } from './plain-columns';

const BOOKKEEPING =
  /^(?:store view|attribute set|product (?:type|websites|online|options)|visibility|qty$|(?:map|msrp) |use config|configurable|bundle|custom (?:design|layout|options))/;

/** A configurable product names the rows that are its variants. Each store view may repeat a product. */
export function fromMagento(table: Table): Table {
  const cell = (header: RegExp): CellAt => cellsOf(table, header);
  const [sku, view, type] = [cell(/^sku$/), cell(/^store view code$/), cell(/^product type$/)];
  const [online, visibility, variations] = [
    cell(/^product online$/),
    cell(/^visibility$/),
    cell(/^configurable variations$/),
  ];
  const mainRows = new Map<string, number>();
  const parents = new Map<string, number>();
  table.rows.forEach((_, row) => {
    if (!view(row) || !mainRows.has(sku(row))) mainRows.set(sku(row), row);
    for (const [, child] of variations(row).matchAll(/(?:^|\|)sku=([^,|]+)/g)) parents.set(child!, row);
  });

  // 1 is enabled, and 2 disabled.
  const isOff = (row: number): boolean => /^(?:[02]|no|disabled)$/i.test(online(row));
  function availability(row: number): string {
    const parent = parents.get(sku(row));
    const isShown = !/^not visible/i.test(visibility(row)) || (parent !== undefined && !isOff(parent));
    return isOff(row) || !isShown ? 'unpublished' : 'for sale';
  }

  const size = table.rows.length;
  const { columns } = withChanged(table, BOOKKEEPING, (cells) => setAside(cells, 'Magento'));
  const derived = [
    deriveCells('Group id', size, (row) => (parents.has(sku(row)) ? sku(parents.get(sku(row))!) : '')),
    deriveCells('Availability', size, availability),
  ];
  return skipRows({ ...table, columns: [...columns, ...derived] }, (row) => {
    const main = mainRows.get(sku(row))!;
    if (view(row) && main !== row) return `is row ${table.rows[main]} in another store view`;
    if (/^grouped$/i.test(type(row))) return 'only groups other products';
    return variations(row) ? 'is sold as its variants' : undefined;
  });
}
