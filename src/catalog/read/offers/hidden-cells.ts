import { InputError } from '../../model/input-error';
import type { HiddenCells } from '../file/formats';
import { headerRank } from '../headers/header-words';
import { ROLES } from '../profile/roles';
import type { Cells } from '../table/cells';
import { skipRows, type Table } from '../table/table';

/** What a sheet hides is not meant for shoppers. A hidden SKU still identifies a product, and is not published. */
export function withoutHiddenCells(table: Table, hidden: HiddenCells | undefined, fileName: string): Table {
  if (!hidden) return table;
  if (table.rows.every((row) => hidden.rows.has(row))) {
    throw new InputError(
      `${fileName} hides every row under its header, so show the products and save it again.`,
    );
  }
  const columns = table.columns.map((cells): Cells =>
    hidden.columns.has(cells.position ?? -1) && headerRank(ROLES.sku, cells.header) < 0
      ? { ...cells, aside: 'is hidden in the workbook', isHiddenInSheet: true }
      : cells,
  );
  return skipRows({ ...table, columns }, (row) =>
    hidden.rows.has(table.rows[row]!) ? 'is hidden in the workbook' : undefined,
  );
}
