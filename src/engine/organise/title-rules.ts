// The rules that could become groups, in the form that the condition of the preferences calls for.
import { bitsetOf, count, countShared, subtract } from '../model/bitset';
import { comparisonWordings } from './comparison-rules';
import { conflictWordings } from './conflict-rules';
import type { Retrieval, FittedRule } from './mining';
import { needOn } from '../model/statements';

/** The head of the retrieval set, for which some title has to be found. */
const LEADING = 3;

export function mineRules(retrieval: Retrieval): FittedRule[] {
  const { catalog, preferences, matching, strategy, retrieved } = retrieval;
  const unstated = catalog.columns.filter(({ attribute }) => !needOn(preferences, attribute.key));
  const references = (['typical', 'top', 'catalog'] as const).filter(
    (against) => strategy.titling.fits[against] > 0,
  );
  const wordings = references.flatMap((against) => {
    if (matching.conflict) return against === 'top' ? [] : conflictWordings(retrieval, unstated, against);
    return comparisonWordings(retrieval, against === 'typical' ? unstated : catalog.columns, against);
  });
  // A product that is middling in every way could never be shown, though it may be the very one that is targetMasses.
  const leading = bitsetOf(retrieved.products.length, (at) => at < LEADING);
  const untitled = wordings.reduce(
    (rest, { rule }) => (countShared(rest, rule.cover) > 0 ? subtract(rest, rule.cover) : rest),
    leading,
  );
  if (matching.conflict || count(untitled) === 0 || strategy.titling.fits.many === 0) return wordings;
  return [
    ...wordings,
    ...comparisonWordings(retrieval, catalog.columns, 'many').filter(
      ({ rule }) => countShared(rule.cover, untitled) > 0,
    ),
  ];
}
