import { matches } from '../../model/pattern';
import { within } from '../../model/range';
import { headerRank, headerWords } from '../headers/header-words';
import { isPrivate } from '../headers/private-headers';
import { isRuledOut, type Field } from '../profile/field';
import { isFinding } from '../profile/finding';
import type { Profile } from '../profile/profile';
import type { Role } from '../profile/roles';
import { readerFor } from '../readers/reader-for';
import { type Cells, filledShare, shareOf } from '../table/cells';
import { headedNames, namesOf, otherNames, unheadedNames } from './name-columns';
import { roleColumn } from './role-columns';
import { familyOf } from '../../model/unit-families';
import { headerUnit } from '../readers/measures';
import { makerIn } from './name-words';

/** What a file's columns mean. */
export interface Layout {
  /** The columns that may be read, in the file's order. */
  columns: Cells[];
  /** By attribute key, the column that holds it. */
  fields: Map<string, Cells>;
  /** Further columns that hold it, as one shop's products may call it both "RAM" and "Memory". */
  alternates: Map<string, Cells[]>;
  roles: Partial<Record<Role, Cells>>;
  /** Further columns of names, which fill the gaps in the first. */
  otherNames: Cells[];
  /** Each name with its variant. */
  names?: Cells;
}

function isReadable(cells: Cells): boolean {
  const { meaning, show } = cells.correction ?? {};
  if (meaning) return meaning !== 'ignore' && meaning !== 'availability';
  return show === true || !(cells.aside || isPrivate(cells));
}

export function companionsOf({ companions = [] }: Field, cells: Cells, columns: Cells[]): Cells[] {
  return columns.filter((other) => other !== cells && headerRank(companions, other.header) >= 0);
}

/**
 * A number without a unit says little under a doubtful header, such as "Display sleep (min)". It counts unless the
 * header names a unit of something else, or has further words and the number is not typical.
 */
function bareNumberTest({ units, withoutUnit }: Field, header: string): (text: string) => boolean {
  const words = headerWords(header);
  if (!units || headerUnit(words, units)) return () => true;
  const others = words.split(' ').slice(1);
  const isForeign = familyOf(others.at(-1) ?? '') !== undefined;
  const needed = others.length > 0 ? withoutUnit?.telling : undefined;
  return (text) => !/^[\d.,]+$/.test(text) || (!isForeign && (!needed || matches(needed, text)));
}

/** Whether a column headed as the maker's holds sellers: it names no known maker, while the names do. */
function holdsSellers(cells: Cells, names: Cells | undefined, profile: Profile): boolean {
  const knownShare = (column: Cells, part: (text: string) => string): number =>
    shareOf(column, (text) => makerIn(part(text), profile) !== undefined);
  const firstWord = (name: string): string => name.split(' ', 1)[0]!;
  return names !== undefined && knownShare(cells, String) === 0 && knownShare(names, firstWord) > 0.8;
}

/** How well a column suits a field: 0 for not at all, and above 1 where its cells confirm it. */
function suitability(field: Field, cells: Cells, columns: Cells[]): number {
  const { header } = cells;
  if (isRuledOut(field, header)) return 0;
  const rank = cells.texts.length > 1 ? headerRank(field.headers, header) : -1;
  if (rank < 0 && shareOf(cells, (text) => matches(field.signature, text)) < 0.8) return 0;
  // Under a doubtful header such as "Vendor", only known values count.
  const { read } = readerFor(rank > 0 && field.spellings ? { ...field, open: false } : field, cells);
  // A width reads as a resolution only beside a height, and any height will do to show that.
  const completion = rank === 0 ? companionsOf(field, cells, columns).map(({ texts }) => texts[1] ?? '') : [];
  const isBorneOut = rank === 0 ? () => true : bareNumberTest(field, header);
  // "Battery charged in" may be written in any language, but two hours are no battery's life.
  const usual = rank > 0 && headerWords(header).includes(' ') ? field.usual : undefined;
  const reads = (text: string): boolean => {
    const result = read(text, '');
    return isFinding(result) && isBorneOut(text) && (!usual || within(usual, result.value as number));
  };
  const readable = shareOf(cells, (text) => reads(text) || reads([text, ...completion].join(' ')));
  // The surest header keeps its column whatever the cells say, so that they are reported.
  if (readable < 0.5) return rank === 0 ? 0.5 : 0;
  const sureness = rank < 0 ? 0 : 1 / (rank + 1);
  // Of two columns headed alike, the one that names parts says more than "Integrated" or "Dedicated".
  const variety = Math.min(cells.texts.length, 20) / 100;
  return 1 + readable + sureness + filledShare(cells) / 2 + variety;
}

/** Gives each field the free column that suits it best. No column serves two. */
function assignFields(
  { columns, fields, alternates, roles }: Layout,
  free: Set<Cells>,
  profile: Profile,
): void {
  const pairs = profile.fields
    .filter(({ attribute }) => attribute.key !== 'price')
    .flatMap((field) =>
      [...free].map((cells) => ({ field, cells, score: suitability(field, cells, columns) })),
    )
    .filter(({ score }) => score > 0)
    .filter(
      ({ field, cells }) =>
        field.attribute.key !== profile.maker || !holdsSellers(cells, roles.name, profile),
    )
    .sort((a, b) => b.score - a.score);
  for (const isLastRound of [false, true]) {
    for (const { field, cells, score } of pairs) {
      const { key } = field.attribute;
      const main = fields.get(key);
      if (!main && free.delete(cells)) fields.set(key, cells);
      if (!main || score <= 1 || !(cells.origin ?? main.origin) || !free.has(cells)) continue;
      // "Memory" beside "RAM" may be storage, unless other products use it or it is their option.
      const overlaps =
        cells.origin === main.origin && cells.codes.some((code, row) => code && main.codes[row]);
      if ((isLastRound || !overlaps) && free.delete(cells))
        alternates.set(key, [...(alternates.get(key) ?? []), cells]);
    }
  }
}

/** Finds what each column means: from the owner's settings, else by header and by content. */
export function recognise(allColumns: Cells[], profile: Profile): Layout {
  const columns = allColumns.filter(isReadable);
  const layout: Layout = { columns, fields: new Map(), alternates: new Map(), roles: {}, otherNames: [] };
  const { fields, roles } = layout;
  const free = new Set(columns.filter(({ price }) => !price));
  const price =
    columns.find((cells) => cells.price === 'regular') ?? columns.find((cells) => cells.price === 'sale');
  if (price) fields.set('price', price);
  for (const cells of columns) {
    const meaning = cells.correction?.meaning;
    if (!meaning || meaning === 'salePrice') continue;
    free.delete(cells);
    if (Object.hasOwn(profile.roles, meaning)) roles[meaning as Role] = cells;
    else if (profile.fields.some(({ attribute }) => attribute.key === meaning)) fields.set(meaning, cells);
  }

  roles.name ??= headedNames([...free], profile);
  if (roles.name) free.delete(roles.name);
  // A list of specs may pass for the processor's column, and still describes the rest.
  const description = roleColumn('description', [...free], layout, profile);
  assignFields(layout, free, profile);
  roles.description ??= description;
  if (roles.description) free.delete(roles.description);
  roles.name ??= unheadedNames([...free], profile);
  for (const role of Object.keys(profile.roles) as Role[]) {
    const cells = (roles[role] ??=
      role === 'name' ? undefined : roleColumn(role, [...free], layout, profile));
    if (cells) free.delete(cells);
  }
  if (roles.name) layout.otherNames = otherNames(roles.name, [...free], profile);
  return { ...layout, names: namesOf(layout, profile) };
}
