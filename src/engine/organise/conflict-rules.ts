// In a conflict, a rule says which needs products meet and miss, and what else they gain.
import { type Bitset, bitsetOf, count, has, subtract } from '../model/bitset';
import { type Against, compare, countOf, mine, minSupport, type Retrieval, type FittedRule } from './mining';
import type { Rule } from './rule-score';
import type { IndexedColumn } from '../model/indexed-column';
import { MAX_TERMS, MAX_TERMS_BOTH_CONDITIONS } from '../model/limits';
import { needClaims } from './tradeoff-vectors';

export function conflictWordings(
  retrieval: Retrieval,
  unstated: readonly IndexedColumn[],
  against: Against,
): FittedRule[] {
  const { strategy, preferences, matching, retrieved } = retrieval;
  const { products } = retrieved;
  const soft = matching.requirements.filter(({ need }) => !need.must && (!need.noneOf || need.oneOf));
  const claims = [
    ...soft.flatMap(({ column, need }) => needClaims(column, preferences, products, need)),
    ...compare(retrieval, unstated, against).filter(({ gain }) => gain),
  ];
  const misses = soft.map(({ need, met }) => ({
    attribute: need.attribute,
    holders: bitsetOf(products.length, (at) => !has(met, products[at]!)),
  }));
  // Keeps the products that miss no need but those that the title names.
  const narrow = ({ claims: named, cover }: Rule): Bitset =>
    misses.reduce(
      (rest, { attribute, holders }) =>
        named.some(({ term }) => term.attribute === attribute) ? rest : subtract(rest, holders),
      cover,
    );

  const support = minSupport(retrieval);
  const rules = mine(claims, support, unstated.length > 0 ? MAX_TERMS_BOTH_CONDITIONS : MAX_TERMS);
  const tradeoffs = rules.filter((rule) => countOf(rule, 'unsatisfied') > 0);
  const complete = tradeoffs
    .map((rule) => ({ claims: rule.claims, cover: narrow(rule) }))
    .filter(({ cover }) => count(cover) >= support);
  const usable = [complete, tradeoffs].find((some) => some.length > 0) ?? rules;

  const { terse, perGain } = strategy.titling.fits;
  return usable.map((rule) => {
    const saysBoth = countOf(rule, 'improved') > 0 && (countOf(rule, 'satisfied') > 0 || soft.length < 2);
    // An extra becomes a need if the tradeoff is taken, so one that most near misses share is safest.
    const safety = rule.claims.reduce(
      (share, { term, holders }) =>
        term.kind === 'improved' ? (share * perGain * count(holders)) / products.length : share,
      1,
    );
    return { rule, against, fit: safety ** 2 * (saysBoth ? 1 : terse ** 4) };
  });
}
