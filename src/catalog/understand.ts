import { type FieldFindings, findFields } from './findings';
import { isOfKind } from './kind';
import { laptops } from './laptop/profile';
import { checkMeanings, isNewAttribute } from './meanings';
import type { Profile } from './profile';
import { type Layout, recognise } from './recognise';
import { corrected } from './settings/corrections';
import type { Settings } from './settings/schema';
import { type Table, withRows } from './table';

/** A table read as one kind of product. */
export interface Understanding {
  kind: 'laptop' | 'other';
  /** The kind's own profile, without the attributes that the file's further columns add. */
  profile: Profile;
  layout: Layout;
  fields: FieldFindings[];
}

export interface Occasion {
  fileName: string;
  settings: Settings;
  onProgress: (share: number) => void;
}

async function readAs(
  profile: Profile,
  table: Table,
  { settings, onProgress }: Occasion,
): Promise<Understanding> {
  const kind = profile === laptops ? 'laptop' : 'other';
  const layout = recognise(table.columns, profile);
  // Any shop system may escape names for HTML. Ids stay those of the names as they are written.
  if (layout.names?.texts.some((name) => /&#?\w+;/.test(name))) {
    layout.names = (await import('./shops/specs')).plainCells(layout.names);
  }
  const wantsMore = layout.columns.some(
    ({ correction }) => correction?.show || isNewAttribute(correction?.meaning),
  );
  const guesses = kind === 'other' && settings.otherColumns !== 'hide';
  const further =
    kind === 'other' || wantsMore
      ? (await import('./goods/further')).furtherFields(layout, profile, guesses)
      : [];
  for (const { field, cells } of further) layout.fields.set(field.attribute.key, cells);

  const all = [...profile.fields, ...further.map(({ field }) => field)];
  if (kind === 'other')
    all.sort((a, b) => +(b.attribute.kind === 'number') - +(a.attribute.kind === 'number'));
  const fields = all.map((field) => corrected(field, layout.fields.get(field.attribute.key), settings));
  return { kind, profile, layout, fields: findFields(table, layout, { ...profile, fields }, onProgress) };
}

const ROWS_JUDGED = 500;

/** The kind is judged on a sample of the rows, so that a large file is read in full only once. */
function holdsLaptops(table: Table, fileName: string): boolean {
  const size = Math.min(table.rows.length, ROWS_JUDGED);
  const rows = Array.from({ length: size }, (_, at) => Math.floor((at * table.rows.length) / size));
  const sample = withRows(table, rows);
  const layout = recognise(sample.columns, laptops);
  return isOfKind(layout, findFields(sample, layout, laptops), laptops, fileName);
}

/** Reads a table as laptops where it holds laptops, and else as whatever its columns describe. */
export async function understand(table: Table, occasion: Occasion): Promise<Understanding> {
  const { fileName, settings } = occasion;
  const isLaptops = settings.kind ? settings.kind === 'laptop' : holdsLaptops(table, fileName);
  const noun = typeof settings.kind === 'object' ? settings.kind : undefined;
  const profile = isLaptops ? laptops : (await import('./goods/profile')).goodsProfile(table, fileName, noun);
  checkMeanings(table.columns, profile);
  return readAs(profile, table, occasion);
}
