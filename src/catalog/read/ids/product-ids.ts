// Which of a row's cells make its id. The rules look at the offer's headers and at the cells, never at what the
// profile takes for a spec, so a new attribute changes no id.
import { packAliases } from '../../identity/aliases';
import { nameAndCells, uniqueIds } from '../../identity/ids';
import type { Catalog } from '../../model/types';
import type { Layout } from '../columns/recognise';
import { headerMatches } from '../headers/header-words';
import { isPrivate } from '../headers/private-headers';
import type { Profile } from '../profile/profile';
import type { Cells } from '../table/cells';
import { isRowCounter } from '../table/row-counter';
import type { Table } from '../table/table';
import { keyHash } from './key-hash';
import { versionOneIds } from './version-1';

/** Headers of what a shop changes while a product stays the same. */
const CHANGING_HEADER =
  /\b(?:prices?|discount|sale|currency|ratings?|stars|reviews?|votes|rank|views|stock|quantity|qty|availability|delivery|shipping|updated|modified|date|group id|description|summary|tags|images?|photos?|urls?|links?)\b/
    .source;

/** The same under any header: an address, a timestamp, a sum of money, or running text. */
const CHANGING_CELL = /^https?:|^\d{4}-\d\d-\d\d|\p{Sc}/u;
const LONGEST_SPEC = 300;

function withoutChangingCells(cells: Cells): Cells {
  const changes = (text: string): boolean => text.length > LONGEST_SPEC || CHANGING_CELL.test(text);
  if (!cells.texts.some(changes)) return cells;
  return { ...cells, texts: cells.texts.map((text) => (changes(text) ? '' : text)) };
}

/** An id is a hash of the SKU, or else of the cells that last. Rows that those do not set apart add their price. */
export function productIds(
  rows: readonly number[],
  table: Table,
  layout: Layout,
  profile: Profile,
): Pick<Catalog, 'ids' | 'aliases'> {
  const all = table.columns.filter((cells) => !isRowCounter(cells));
  const offer = profile.fields.filter(({ attribute }) => attribute.changes);
  const columnsOf = (fields: Profile['fields']): Cells[] =>
    fields.flatMap(({ attribute }) => layout.fields.get(attribute.key) ?? []);
  const lasting = all
    .filter((cells) => !columnsOf(offer).includes(cells) && !cells.aside && !isPrivate(cells))
    .filter(({ header }) => !headerMatches(CHANGING_HEADER, header))
    .map(withoutChangingCells);
  const prices = columnsOf(offer.filter(({ attribute }) => attribute.style === 'money'));
  const names = all.filter((cells) => cells === layout.roles.name);
  const ids = uniqueIds(rows, [
    keyHash(
      all.filter(({ texts }) => texts.length > 1),
      table,
      layout,
    ),
    ...[lasting, [...lasting, ...prices], all].map((columns) => nameAndCells(names, columns)),
  ]);
  const aliases = packAliases(ids, versionOneIds(rows, table, layout, profile));
  return { ids, ...(aliases && { aliases }) };
}
