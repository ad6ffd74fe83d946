// Outside a conflict, a rule compares products with a reference.
import { count, countShared } from '../model/bitset';
import { type Against, compare, countOf, mine, minSupport, type Retrieval, type FittedRule } from './mining';
import type { Rule } from './rule-score';
import type { IndexedColumn } from '../model/indexed-column';
import { MAX_TERMS } from '../model/limits';
import type { Claim } from './tradeoff-vectors';

/** A drawback that this share of a group has is the group's catch, and its title has to own up to it. */
const CATCH_SHARE = 0.75;

/** Formula 2 alone would fill every title with gains, and keep quiet about what they cost. */
function hidesItsCatch({ claims, cover }: Rule, drawbacks: readonly Claim[]): boolean {
  const most = CATCH_SHARE * count(cover);
  let named = 0;
  for (const { term, weight } of claims) if (term.kind === 'compromised') named = Math.max(named, weight);
  return drawbacks.some(({ holders, weight }) => weight > named && countShared(cover, holders) >= most);
}

function namesEachOnce({ claims }: Rule): boolean {
  return new Set(claims.map(({ term }) => term.attribute)).size === claims.length;
}

export function comparisonWordings(
  retrieval: Retrieval,
  columns: readonly IndexedColumn[],
  against: Against,
): FittedRule[] {
  const { isCandid, fits } = retrieval.strategy.titling;
  const everyone = retrieval.retrieved.products.length;
  const own = compare(retrieval, columns, against);
  const claims =
    against === 'many'
      ? [
          ...own.filter(({ gain }) => gain),
          ...compare(retrieval, columns, 'catalog').filter(({ gain }) => !gain),
        ]
      : own;
  const drawbacks = claims.filter(({ term }) => isCandid && term.kind === 'compromised');
  // A gain that the whole retrieval set has does not set a group apart.
  const universal = claims.filter(({ holders }) => count(holders) === everyone);
  return mine(claims, minSupport(retrieval), MAX_TERMS)
    .filter((rule) => !hidesItsCatch(rule, drawbacks) && (against !== 'many' || namesEachOnce(rule)))
    .map((rule) => {
      const isTelling =
        rule.claims.length > 1 && rule.claims.some((claim) => claim.gain && !universal.includes(claim));
      const length = isTelling ? 1 : fits.terse;
      return { rule, against, fit: fits[against] * length * fits.perGain ** countOf(rule, 'improved') };
    });
}
