import { matches } from '../../model/pattern';
import type { Settings } from '../../model/settings-schema';
import type { FurtherFields } from '../columns/assign-columns';
import { recognise, type Layout } from '../columns/recognise';
import { headerWords, headerMatches, headerRank } from '../headers/header-words';
import type { Field } from '../profile/field';
import { IMPLAUSIBLE } from '../profile/finding';
import type { KindSigns, KnownProfile, Profile } from '../profile/profile';
import { readerFor } from '../readers/reader-for';
import { shareOf } from '../table/cells';
import { type Table, withRows } from '../table/table';
import { findFields, findingsOf, type FieldFindings } from '../values/find-fields';
import { type RowKind, rowKindTest } from './row-kind';
import { evenSample } from '../../model/even-sample';

/** What the reader is handed. It knows no kind of goods of its own. */
export interface Profiles {
  /** The kinds that have a profile. The first that a file holds counts. */
  known: KnownProfile[];
  /** Makes a profile for any other goods from the table itself. `noun` is the owner's word for them. */
  forOtherGoods: (table: Table, fileName: string, noun?: Profile['noun']) => Promise<Profile>;
  furtherFields: FurtherFields;
}

/** Whether the file as a whole points to goods that only share attributes with ours, as phones do. */
function looksOther(
  { columns, fields }: Layout,
  profile: Profile,
  signs: KindSigns,
  labels: string,
): boolean {
  // A screen of 6 or 27 inches, say.
  const isOutOfRange = (field: Field): boolean => {
    const own = fields.get(field.attribute.key);
    return (own ? [own] : columns.filter(({ header }) => headerRank(field.headers, header) >= 0)).some(
      (cells) => {
        const { read } = readerFor(field, cells);
        return shareOf(cells, (text) => read(text, '') === IMPLAUSIBLE) > 0.5;
      },
    );
  };
  return (
    matches(signs.similarGoods, labels) ||
    columns.some(({ header }) => headerMatches(signs.similarGoodsHeaders, header)) ||
    profile.fields.filter(({ attribute }) => signs.defining.includes(attribute.key)).some(isOutOfRange)
  );
}

/** Whether a file is a catalog of the profile's products. */
function isOfKind(layout: Layout, fields: FieldFindings[], profile: KnownProfile, fileName: string): boolean {
  const { signs } = profile;
  const { columns, roles } = layout;
  if (!columns[0]) return false;
  const kindAt = rowKindTest(layout, fields, profile, signs);
  const rows = Array.from(columns[0].codes, (_, row) => kindAt(row));
  const share = (kind: RowKind | 'any', leastSpecs = 0): number =>
    rows.filter((row) => (kind === 'any' || row.kind === kind) && row.specs >= leastSpecs).length /
    rows.length;

  // A shopper's own short list may have little more than names and prices.
  const isShortList = layout.fields.size + Object.values(roles).filter(Boolean).length >= columns.length / 2;
  const hasMakers = findingsOf(fields, profile.maker ?? '').filter(Boolean).length > rows.length / 2;
  if (share('ours', 2) >= 0.25 || share('ours', isShortList || hasMakers ? 0 : 1) >= 0.5) return true;

  const labels = headerWords(`${fileName} ${roles.name?.written ?? roles.name?.header ?? ''}`);
  if (share('other') > 0.5 || matches(signs.accessories, labels)) return false;
  if (matches(signs.kindWords, labels)) return true;
  if (looksOther(layout, profile, signs, labels)) return false;
  // One column alone decides only under a plain header. Any goods have "Days in storage".
  const hasSpecColumn = profile.fields.some(({ attribute: { key }, headers }) => {
    const header = signs.defining.includes(key) ? layout.fields.get(key)?.header : undefined;
    return header !== undefined && (headerRank(headers, header) === 0 || !headerWords(header).includes(' '));
  });
  return share('any', 2) >= 0.25 || (isShortList && hasSpecColumn && share('any', 1) >= 0.5);
}

const ROWS_JUDGED = 150;

/** The kind is judged on a sample of the rows, so that a large file is read in full only once. */
function holds(profile: KnownProfile, table: Table, fileName: string): boolean {
  const sample = withRows(table, evenSample(table.rows.length, ROWS_JUDGED));
  const layout = recognise(sample.columns, profile);
  const keys = [...profile.signs.defining, profile.maker];
  const fields = profile.fields.filter(({ attribute }) => keys.includes(attribute.key));
  return isOfKind(layout, findFields(sample, layout, fields), profile, fileName);
}

/** The profile that the settings name, else the known one whose products the table holds, else one for other goods. */
export async function chooseProfile(
  table: Table,
  profiles: Profiles,
  fileName: string,
  { kind }: Settings,
): Promise<Profile> {
  const known = profiles.known.find((profile) =>
    kind ? kind === profile.kind : holds(profile, table, fileName),
  );
  return known ?? profiles.forOtherGoods(table, fileName, typeof kind === 'object' ? kind : undefined);
}
