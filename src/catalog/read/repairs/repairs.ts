// Ids come from a table as it is before these steps, so a new way to read a file belongs here and changes no id.
import type { Settings } from '../../model/settings-schema';
import { withCorrections } from '../columns/corrections';
import { laterShopOf } from '../shops/exports';
import type { Table } from '../table/table';
import { withHeadingsJoined } from './headings';
import { withPlainPrices } from './prices';
import { markedIfPrivate } from './private-headers';
import { withRepeatsWritten } from './repeats';
import { retold } from './retell';
import { holdsSpecList } from './spec-lists';
import { withPlainStates } from './states';

interface Export {
  table: Table;
  shop?: string;
}

async function plainExport(written: Table, known: Export): Promise<Export> {
  const shop = laterShopOf(written);
  if (shop) return { table: (await import('../shops/readers')).READERS[shop](written), shop };
  return known.shop ? known : { table: withRepeatsWritten(withHeadingsJoined(written)) };
}

/** The table as a tidy shop would have written it. `known` is what `plainTable` makes of it. */
export async function repaired(written: Table, known: Export, settings: Settings): Promise<Export> {
  const { shop, table: plain } = await plainExport(written, known);
  const lists = plain.columns.filter((cells) => holdsSpecList(cells, settings));
  const specs = lists.length > 0 ? (await import('./spec-columns')).specColumns(lists) : [];
  const table = withCorrections({ ...plain, columns: [...plain.columns, ...specs] }, settings);
  const columns = withPlainStates(withPlainPrices(table.columns.map(markedIfPrivate).map(retold)));
  return { shop, table: { ...table, columns } };
}
