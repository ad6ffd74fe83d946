import { type Table, cellsOf } from '../table/table';
import { withVariantRows } from './variants';

export function fromShopware(table: Table): Table {
  const [id, parent] = [cellsOf(table, /^id$/), cellsOf(table, /^parent id$/)];
  const rowOf = new Map(table.rows.map((_, row) => [id(row), row]));
  rowOf.delete('');
  return withVariantRows(table, {
    shop: 'Shopware',
    parents: table.rows.map((_, row) => rowOf.get(parent(row)) ?? row),
    own: /^(?:id|product number|stock)$/,
    bookkeeping:
      /^(?:parent id|tax .+|cover media (?:id|title|alt)|manufacturer id|categories|sales channel|\w+ ids)$/,
  });
}
