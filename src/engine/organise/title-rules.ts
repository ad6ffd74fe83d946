// The rules that could become groups, in the form that the condition of the preferences calls for.
import { bitsetOf, count, countShared, subtract } from '../model/bitset';
import { comparisonWordings } from './comparison-rules';
import { conflictWordings } from './conflict-rules';
import type { Situation, Wording } from './mining';
import { needOn } from '../model/statements';

/** The head of the shortlist, for which some title has to be found. */
const LEADING = 3;

export function mineRules(situation: Situation): Wording[] {
  const { shelf, preferences, matching, strategy, shortlist } = situation;
  const unstated = shelf.scales.filter(({ attribute }) => !needOn(preferences, attribute.key));
  const references = (['typical', 'top', 'catalog'] as const).filter(
    (against) => strategy.titling.fits[against] > 0,
  );
  const wordings = references.flatMap((against) => {
    if (matching.conflict) return against === 'top' ? [] : conflictWordings(situation, unstated, against);
    return comparisonWordings(situation, against === 'typical' ? unstated : shelf.scales, against);
  });
  // A product that is middling in every way could never be shown, though it may be the very one that is sought.
  const leading = bitsetOf(shortlist.products.length, (at) => at < LEADING);
  const untitled = wordings.reduce(
    (rest, { rule }) => (countShared(rest, rule.cover) > 0 ? subtract(rest, rule.cover) : rest),
    leading,
  );
  if (matching.conflict || count(untitled) === 0 || strategy.titling.fits.many === 0) return wordings;
  return [
    ...wordings,
    ...comparisonWordings(situation, shelf.scales, 'many').filter(
      ({ rule }) => countShared(rule.cover, untitled) > 0,
    ),
  ];
}
