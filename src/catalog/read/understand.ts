import { laptops } from '../../profiles/laptop/profile';
import type { Settings } from '../model/settings-schema';
import { corrected } from './columns/corrections';
import { withoutHidden } from './columns/hiding';
import { checkMeanings, isNewAttribute } from './columns/meanings';
import { type Layout, recognise } from './columns/recognise';
import { isOfKind } from './products/kind';
import type { Field, Profile } from './profile/profile';
import { type Table, withRows } from './table/table';
import { type FieldFindings, findFields } from './values/findings';

/** A table read as one kind of product. */
export interface Understanding {
  kind: 'laptop' | 'other';
  /** The kind's own profile, without the attributes that the file's further columns add. */
  profile: Profile;
  layout: Layout;
  fields: FieldFindings[];
}

interface Occasion {
  fileName: string;
  settings: Settings;
  onProgress: (share: number) => void;
}

const ROWS_JUDGED = 500;

/** The kind is judged on a sample of the rows, so that a large file is read in full only once. */
function holds(profile: Profile, table: Table, fileName: string): boolean {
  const size = Math.min(table.rows.length, ROWS_JUDGED);
  const rows = Array.from({ length: size }, (_, at) => Math.floor((at * table.rows.length) / size));
  const sample = withRows(table, rows);
  const layout = recognise(sample.columns, profile);
  const telling = [...profile.marks!.defining, profile.maker];
  const fields = profile.fields.filter(({ attribute }) => telling.includes(attribute.key));
  return isOfKind(layout, findFields(sample, layout, { ...profile, fields }), profile, fileName);
}

async function profileFor(
  isLaptops: boolean,
  table: Table,
  { fileName, settings }: Occasion,
): Promise<Profile> {
  const noun = typeof settings.kind === 'object' ? settings.kind : undefined;
  return isLaptops
    ? laptops
    : (await import('../../profiles/goods/profile')).goodsProfile(table, fileName, noun);
}

/** What the columns mean, and the attributes that further columns add to the profile's. */
async function layOut(
  profile: Profile,
  table: Table,
  settings: Settings,
): Promise<{ layout: Layout; further: Field[] }> {
  const layout = recognise(table.columns, profile);
  const isOther = !profile.marks;
  const wantsMore = layout.columns.some(
    ({ correction }) => correction?.show || isNewAttribute(correction?.meaning),
  );
  if (!isOther && !wantsMore) return { layout, further: [] };
  const guesses = isOther && settings.otherColumns !== 'hide';
  const further = (await import('../../profiles/goods/further')).furtherFields(layout, profile, guesses);
  for (const { field, cells } of further) layout.fields.set(field.attribute.key, cells);
  return { layout, further: further.map(({ field }) => field) };
}

/** Reads a table as laptops where it holds laptops, and else as whatever its columns describe. */
export async function understand(table: Table, occasion: Occasion): Promise<Understanding> {
  const { fileName, settings, onProgress } = occasion;
  const isLaptops = settings.kind ? settings.kind === 'laptop' : holds(laptops, table, fileName);
  const profile = await profileFor(isLaptops, table, occasion);
  checkMeanings(table.columns, profile);
  const { layout: whole, further } = await layOut(profile, table, settings);
  const layout = withoutHidden(whole, profile);
  // Any shop system may escape names for HTML.
  if (layout.names?.texts.some((name) => /&#?\w+;/.test(name))) {
    layout.names = (await import('./shops/specs')).plainCells(layout.names);
  }

  const all = [...profile.fields, ...further];
  if (!isLaptops) all.sort((a, b) => +(b.attribute.kind === 'number') - +(a.attribute.kind === 'number'));
  const fields = all.map((field) => corrected(field, layout.fields.get(field.attribute.key), settings));
  const kind = isLaptops ? 'laptop' : 'other';
  return { kind, profile, layout, fields: findFields(table, layout, { ...profile, fields }, onProgress) };
}
