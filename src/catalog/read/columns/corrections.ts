import { InputError } from '../../model/input-error';
import type { ColumnSettings, Settings } from '../../model/settings-schema';
import type { Problem } from '../../model/types';
import { usualSpellings } from '../../model/units';
import { headerWords, inSentence } from '../headers/headers';
import type { Field } from '../profile/profile';
import type { Cells } from '../table/cells';
import type { Table } from '../table/table';

/** Settings address a column by its title, so a second "Weight" becomes "Weight (2)". */
function withUniqueTitles(columns: readonly Cells[]): Cells[] {
  const taken = new Set<string>();
  return columns.map((cells) => {
    let { title } = cells;
    for (let copy = 2; taken.has(title); copy++) title = `${cells.title} (${copy})`;
    taken.add(title);
    return { ...cells, title };
  });
}

const UNMATCHED = 'is in the settings but not in the file';

/** A correction for something that is gone is a problem, not a failure, as a shop's file keeps changing. */
export function unmatched(name: string, { headerRow }: Table): Problem {
  return { row: headerRow, column: name, text: name, reason: UNMATCHED };
}

/** The names among these problems that were meant to keep something from shoppers. */
export function unmatchedHiding(problems: Problem[], { columns, attributes }: Settings): string[] {
  const hides = (wish?: ColumnSettings): boolean => wish?.show === false || wish?.meaning === 'ignore';
  return problems
    .filter(
      ({ column, reason }) => reason === UNMATCHED && [columns?.[column], attributes?.[column]].some(hides),
    )
    .map(({ column }) => column);
}

/** The item of this title or, failing that, of the same words in another case and spacing. */
function titled<Item>(title: string, items: Item[], titleOf: (item: Item) => string): Item | undefined {
  return (
    items.find((item) => titleOf(item) === title) ??
    items.find((item) => headerWords(titleOf(item)) === headerWords(title))
  );
}

/** What the owner says of the column with this title. */
export function correctionFor(title: string, { columns = {} }: Settings): ColumnSettings | undefined {
  return titled(title, Object.entries(columns), ([name]) => name)?.[1];
}

/** Hands each column the owner's correction. */
export function withCorrections(table: Table, settings: Settings): Table {
  const columns = withUniqueTitles(table.columns);
  const problems = [...table.problems];
  for (const [title, correction] of Object.entries(settings.columns ?? {})) {
    const cells = titled(title, columns, (other) => other.title);
    if (!cells) problems.push(unmatched(title, table));
    else {
      cells.correction = correction;
      if (correction.meaning === 'salePrice') cells.header = 'Sale price';
    }
  }
  return { ...table, columns, problems };
}

function checkUnit({ attribute, units = {} }: Field, { title, correction }: Cells): void {
  const unit = correction?.unit;
  const isMoney = attribute.style === 'money';
  if (unit === undefined || (isMoney ? /^[A-Z]{3}$/.test(unit) : Object.hasOwn(units, unit.toLowerCase())))
    return;
  const known = isMoney ? 'a code such as EUR' : usualSpellings(units).join(' or ') || 'absent';
  throw new InputError(`In the settings, the unit of "${title}" must be ${known}, not "${unit}".`);
}

/** A field as the owner wants it. What they say of its column wins over what they say of its key. */
export function corrected(field: Field, cells: Cells | undefined, settings: Settings): Field {
  if (cells) checkUnit(field, cells);
  const attribute = { ...field.attribute };
  const wishes: ColumnSettings = { ...settings.attributes?.[attribute.key], ...cells?.correction };
  const { label, better, importance, wording, plausible, show } = wishes;
  if (better && better !== 'none' && attribute.kind === 'category') {
    throw new InputError(
      `In the settings, "${cells?.title ?? attribute.key}" can have a better direction only with the meaning "ordered" and its levels.`,
    );
  }
  if (label) Object.assign(attribute, { label, noun: inSentence(label) });
  if (better) attribute.better = better === 'none' ? null : better;
  if (importance) attribute.importance = importance;
  if (wording) attribute.wording = wording;
  if (attribute.style === 'money' && settings.currency) attribute.unit = settings.currency;
  return {
    ...field,
    attribute,
    hidden: show === undefined ? field.hidden : !show,
    ...(plausible &&
      attribute.kind === 'number' && {
        plausible: [Math.min(...plausible), Math.max(...plausible)],
        clustered: false,
        spread: undefined,
      }),
  };
}
