import type { IndexedCatalog } from '../model/indexed-catalog';
import type { IndexedColumn } from '../model/indexed-column';
import type { SelectedGroup } from '../model/layout';
import { compareLevels } from '../model/levels';
import { MAX_NEEDS } from '../model/limits';
import { critiqueAsNeed, isAdmitted, narrow, needFromLevel, relax } from '../model/needs';
import { gainSign, keepCritiques, type Preferences, weightOf } from '../model/preferences';
import type { Need, Term } from '../model/screen';
import { changedNeeds, needOn, withNeed, withWeight } from '../model/statements';
import { isGain, isLoss } from '../model/terms';
import { dropContradicted } from './critiques';
import { withTemporaryNeeds } from './temporary-needs';

/** The need that keeps a gain: the nearest level that is still noticeably better than the reference. */
function keepGain(preferences: Preferences, column: IndexedColumn, { reference }: Term): Preferences {
  const { key } = column.attribute;
  const current = needOn(preferences, key);
  const sign = gainSign(preferences, column);
  if (sign === 0 || (!current && preferences.needs.length >= MAX_NEEDS)) return preferences;

  const from = column.levels.indexOf(reference!);
  let code = from + sign;
  while (column.levels[code + sign] !== undefined && compareLevels(column, code, from) === 0) code += sign;
  const gain = needFromLevel(column, code, sign);
  const need = current ? narrow(current, gain) : gain;
  return dropContradicted(withNeed(preferences, key, need), column, need);
}

/** Relaxes every need that the group misses. */
function admit(catalog: IndexedCatalog, preferences: Preferences, members: readonly number[]): Preferences {
  const isListed = (product: number, { attribute }: Need): boolean => {
    const column = catalog.columnOf(attribute);
    return column.codes[product] !== column.unknown;
  };
  // An unlisted value can only be admitted by dropping the need, so that is the last resort.
  const listed = members.filter((product) => preferences.needs.every((need) => isListed(product, need)));
  const admitted = listed.length > 0 ? listed : members;
  const needs = preferences.needs.flatMap(
    (need) => relax(need, catalog.columnOf(need.attribute), admitted) ?? [],
  );
  return { ...preferences, needs };
}

/** Gains become needs and weigh a step more. Compromises weigh a step less. Missed needs give way. */
export function takeTradeoff(
  catalog: IndexedCatalog,
  before: Preferences,
  { terms, members }: SelectedGroup,
): Preferences {
  let preferences = admit(catalog, before, members);
  const relaxed = changedNeeds(before, preferences);
  // Taking dearer products ends an earlier "cheaper", which would go on steering against them.
  preferences = keepCritiques(preferences, (critique) => {
    const column = catalog.columnOf(critique.attribute);
    const asked = { column, need: critiqueAsNeed(column, critique) };
    return !relaxed.includes(critique.attribute) || members.some((product) => isAdmitted([asked], product));
  });
  for (const term of terms) {
    const column = catalog.columnOf(term.attribute);
    const weight = weightOf(before, column);
    if (term.kind === 'improved') preferences = keepGain(preferences, column, term);
    if (isGain(term)) preferences = withWeight(preferences, term.attribute, weight + 1);
    if (isLoss(term)) preferences = withWeight(preferences, term.attribute, weight - 1);
  }
  return withTemporaryNeeds(before, preferences, relaxed);
}
