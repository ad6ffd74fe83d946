// The migration of version 1 ids, which stored visits, links, saved products, trails and models may hold. Such an id
// is a sum of the hashes of a row's cells: its SKU or, without one, its name and the specs that were read then.
// Worked out again, it becomes an alias of the product. No other code knows of this, and the lists here never change.
import { sumOfCells, uniqueIds } from '../../identity/ids';
import { matches, type Pattern } from '../../model/pattern';
import { isHidden } from '../columns/hiding';
import type { Layout } from '../columns/recognise';
import { headerRank, headerWords } from '../headers/header-words';
import { isPrivate } from '../headers/private-headers';
import type { Profile } from '../profile/profile';
import { type Cells, shareOf } from '../table/cells';
import { isRowCounter } from '../table/row-counter';
import type { Table } from '../table/table';
import { keyHash } from './key-hash';

const SPECS =
  'cpu ram storage weight batteryLife gpu screen resolution batteryCapacity brand os condition touch';
const OFFER = ['price', 'rating'];
const CHANGING =
  /\b(?:price|discount|rating|stars|reviews?|votes|stock|quantity|qty|availability|updated|date|sale|group id)\b/;

/**
 * The columns that were read then are nearly always those that are read now. A few files had fewer, or more.
 * The sets never differ by a hidden column, as the difference of two aliases would give its cells away.
 */
function possibleSpecs(layout: Layout, profile: Profile): (Cells | undefined)[][] {
  const headed = (headers: readonly Pattern[]): Cells | undefined =>
    layout.columns.find(({ header }) => headerRank(headers, header) >= 0);
  const fields = profile.fields.filter(({ attribute }) => SPECS.split(' ').includes(attribute.key));
  const added = profile.fields
    .filter((field) => !fields.includes(field))
    .map(({ attribute }) => attribute.key);
  // A variant counted even where it was hidden.
  const variant = layout.roles.variant ?? headed(profile.roles.variant);
  const read = [...layout.fields].filter(([key]) => !added.includes(key));
  if (variant) read.push(['variant', variant]);
  const isPlain = ([key, cells]: [string, Cells]): boolean => {
    const signature = fields.find(({ attribute }) => attribute.key === key)?.signature;
    const isObvious = !cells.written || shareOf(cells, (text) => matches(signature, text)) >= 0.8;
    return isHidden(cells) || (isObvious && cells.origin !== 'spec' && !cells.correction?.meaning);
  };
  const mistaken = fields
    .filter(({ attribute }) => !layout.fields.has(attribute.key))
    .map(({ headers }) => headed(headers))
    .filter((cells) => !isHidden(cells));
  const [now, fewer] = [read, read.filter(isPlain)].map((some) => some.map(([, cells]) => cells));
  return [now!, fewer!, [...now!, ...mistaken]];
}

/** For each set of columns that the ids may have come from, an id for each row. */
export function versionOneIds(
  rows: readonly number[],
  table: Table,
  layout: Layout,
  profile: Profile,
): string[][] {
  const { name } = layout.roles;
  const all = table.columns.filter((cells) => !isRowCounter(cells));
  const offer = OFFER.map((key) => layout.fields.get(key));
  const lasting = all.filter(
    (cells) =>
      !offer.includes(cells) &&
      !cells.aside &&
      !isPrivate(cells) &&
      !CHANGING.test(headerWords(cells.written ?? cells.header)),
  );
  return possibleSpecs(layout, profile)
    .map((specs) => lasting.filter((cells) => cells === name || specs.includes(cells)))
    .filter((specs, at, sets) => at === 0 || specs.length !== sets[0]!.length)
    .map((specs) =>
      uniqueIds(rows, [keyHash(table.columns, table, layout), ...[specs, lasting, all].map(sumOfCells)]),
    );
}
