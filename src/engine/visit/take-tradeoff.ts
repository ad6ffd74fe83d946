import { dropContradicted } from './critiques';
import type { Section } from '../organise/groups';
import { withLoans } from './temporary-needs';
import { critiqueAsNeed, isAdmitted, narrow, needFromLevel, relax } from '../model/needs';
import { changedNeeds, needOn, withNeed, withWeight } from '../model/statements';
import { isGain, isLoss } from '../model/terms';
import { gainSign, keepCritiques, type Preferences, weightOf } from '../model/preferences';
import { compareLevels } from '../model/levels';
import type { Scale } from '../model/indexed-column';
import type { Need, Term } from '../model/screen';
import { MAX_NEEDS } from '../model/limits';
import type { Shelf } from '../model/indexed-catalog';

/** The need that keeps a gain: the nearest level that is still noticeably better than the reference. */
function keepGain(preferences: Preferences, scale: Scale, { reference }: Term): Preferences {
  const { key } = scale.attribute;
  const current = needOn(preferences, key);
  const sign = gainSign(preferences, scale);
  if (sign === 0 || (!current && preferences.needs.length >= MAX_NEEDS)) return preferences;

  const from = scale.levels.indexOf(reference!);
  let code = from + sign;
  while (scale.levels[code + sign] !== undefined && compareLevels(scale, code, from) === 0) code += sign;
  const gain = needFromLevel(scale, code, sign);
  const need = current ? narrow(current, gain) : gain;
  return dropContradicted(withNeed(preferences, key, need), scale, need);
}

/** Relaxes every need that the group misses. */
function admit(shelf: Shelf, preferences: Preferences, members: readonly number[]): Preferences {
  const isListed = (product: number, { attribute }: Need): boolean => {
    const scale = shelf.scaleOf(attribute);
    return scale.codes[product] !== scale.unknown;
  };
  // An unlisted value can only be admitted by dropping the need, so that is the last resort.
  const listed = members.filter((product) => preferences.needs.every((need) => isListed(product, need)));
  const admitted = listed.length > 0 ? listed : members;
  const needs = preferences.needs.flatMap(
    (need) => relax(need, shelf.scaleOf(need.attribute), admitted) ?? [],
  );
  return { ...preferences, needs };
}

/** Gains become needs and weigh a step more. Compromises weigh a step less. Missed needs give way. */
export function takeTradeoff(shelf: Shelf, before: Preferences, { terms, members }: Section): Preferences {
  let preferences = admit(shelf, before, members);
  const relaxed = changedNeeds(before, preferences);
  // Taking dearer products ends an earlier "cheaper", which would go on steering against them.
  preferences = keepCritiques(preferences, (critique) => {
    const scale = shelf.scaleOf(critique.attribute);
    const asked = { scale, need: critiqueAsNeed(scale, critique) };
    return !relaxed.includes(critique.attribute) || members.some((product) => isAdmitted([asked], product));
  });
  for (const term of terms) {
    const scale = shelf.scaleOf(term.attribute);
    const weight = weightOf(before, scale);
    if (term.kind === 'improved') preferences = keepGain(preferences, scale, term);
    if (isGain(term)) preferences = withWeight(preferences, term.attribute, weight + 1);
    if (isLoss(term)) preferences = withWeight(preferences, term.attribute, weight - 1);
  }
  return withLoans(before, preferences, relaxed);
}
