import type { Settings } from '../../model/settings-schema';
import type { Field } from '../profile/field';
import type { Profile } from '../profile/profile';
import { corrected } from '../settings/field-settings';
import type { Cells } from '../table/cells';
import type { Table } from '../table/table';
import { withoutHidden } from './hiding';
import { checkMeanings, isNewAttribute } from './meanings';
import { recognise, type Layout } from './recognise';

/** Makes fields of columns that the profile has no use for: those asked for and, with `guesses`, the likeliest. */
export type FurtherFields = (
  layout: Layout,
  profile: Profile,
  guesses: boolean,
) => Promise<{ field: Field; cells: Cells }[]>;

/**
 * What each column means, and the fields to read, as the owner wants them. Those are the profile's, and any that
 * further columns add.
 */
export async function assignColumns(
  table: Table,
  profile: Profile,
  furtherFields: FurtherFields,
  settings: Settings,
): Promise<{ layout: Layout; fields: Field[] }> {
  checkMeanings(table.columns, profile);
  const whole = recognise(table.columns, profile);
  const isOther = profile.kind === 'other';
  const wantsMore = whole.columns.some(
    ({ correction }) => correction?.show || isNewAttribute(correction?.meaning),
  );
  const guesses = isOther && settings.otherColumns !== 'hide';
  const further = isOther || wantsMore ? await furtherFields(whole, profile, guesses) : [];
  for (const { field, cells } of further) whole.fields.set(field.attribute.key, cells);

  const layout = withoutHidden(whole, profile);
  // Any shop system may escape names for HTML.
  if (layout.names?.texts.some((name) => /&#?\w+;/.test(name))) {
    layout.names = (await import('../shops/plain-columns')).plainCells(layout.names);
  }

  const fields = [...profile.fields, ...further.map(({ field }) => field)];
  if (isOther) fields.sort((a, b) => +(b.attribute.kind === 'number') - +(a.attribute.kind === 'number'));
  return {
    layout,
    fields: fields.map((field) => corrected(field, layout.fields.get(field.attribute.key), settings)),
  };
}
