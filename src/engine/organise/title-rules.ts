// The rules for titles: what products are compared with, and which of the mined rules may title a group.
import { type Bitset, bitsetOf, count, countShared, has, intersect, subtract } from '../model/bitset';
import type { IndexedColumn } from '../model/indexed-column';
import { type Reference, referenceTo } from '../model/levels';
import { gainSign, weightOf } from '../model/preferences';
import type { Group, TermKind } from '../model/screen';
import { needOn } from '../model/statements';
import { isTaste } from '../model/terms';
import { MINING, TITLES } from '../model/tuning';
import { countOf, type FittedRule, frequentRules, minSupport, type Retrieval } from './mining';
import type { Rule } from './rule-score';
import { type Claim, comparisonClaims, needClaims } from './tradeoff-vectors';

type Against = Group['against'];

function referenceFor(
  { strategy, preferences, retrieved: { top, products } }: Retrieval,
  column: IndexedColumn,
  against: Against,
): Reference {
  if (against === 'typical') return strategy.typical(column, [top, ...products]);
  if (against === 'top') return referenceTo(column, top);
  const quartile = against === 'many' ? 1 - gainSign(preferences, column) : 1;
  return { code: column.quartiles[quartile]!, margin: column.quartileMargins[quartile]! };
}

const OPPOSITES: Partial<Record<TermKind, TermKind>> = {
  improved: 'compromised',
  compromised: 'improved',
};

/**
 * The shopper reads a group beside the top product. "Cheaper than most" would be a poor title for products
 * that cost more than that one, "cost more" for those that cost less, and "smaller" for those of its size.
 */
function consistentWithTop(claims: readonly Claim[], besideTop: readonly Claim[]): Claim[] {
  return claims.flatMap((claim) => {
    if (isTaste(claim.term)) {
      const same = besideTop.find(({ key }) => key === claim.key);
      return same ? { ...claim, holders: intersect(claim.holders, same.holders) } : [];
    }
    const contrary = besideTop.find(({ term }) => term.kind === OPPOSITES[claim.term.kind]);
    return contrary ? { ...claim, holders: subtract(claim.holders, contrary.holders) } : claim;
  });
}

/** The claims of the weightiest attributes that have any. */
function claimsOn(retrieval: Retrieval, columns: readonly IndexedColumn[], against: Against): Claim[] {
  const { strategy, preferences, retrieved } = retrieval;
  // The last resort has to find some gain, even one that the top product has more of. But prices are plain to see.
  const isChecked = ({ attribute }: IndexedColumn): boolean =>
    strategy.titling.isCandid && against !== 'top' && (against !== 'many' || attribute.style === 'money');
  const claims: Claim[][] = [];
  for (const column of columns.toSorted((a, b) => weightOf(preferences, b) - weightOf(preferences, a))) {
    const claimsAgainst = (reference: Against): Claim[] =>
      comparisonClaims(column, preferences, retrieved.products, referenceFor(retrieval, column, reference));
    // Under a tight budget, "cheaper than most laptops here" goes without saying.
    const mayBeGiven =
      (against === 'catalog' || against === 'many') && needOn(preferences, column.attribute.key);
    const found = claimsAgainst(against).filter(
      ({ gain, holders }) => !(mayBeGiven && gain && count(holders) === retrieved.products.length),
    );
    if (found.length > 0)
      claims.push(isChecked(column) ? consistentWithTop(found, claimsAgainst('top')) : found);
    if (claims.length === MINING.mostAttributes) break;
  }
  return claims.flat();
}

/** Formula 2 alone would fill every title with gains, and keep quiet about what they cost. */
function hidesSharedDrawback({ claims, cover }: Rule, drawbacks: readonly Claim[]): boolean {
  const most = TITLES.sharedDrawback * count(cover);
  let named = 0;
  for (const { term, weight } of claims) if (term.kind === 'compromised') named = Math.max(named, weight);
  return drawbacks.some(({ holders, weight }) => weight > named && countShared(cover, holders) >= most);
}

function namesEachOnce({ claims }: Rule): boolean {
  return new Set(claims.map(({ term }) => term.attribute)).size === claims.length;
}

/** Outside a conflict, a rule compares products with a reference. */
function comparisonRules(
  retrieval: Retrieval,
  columns: readonly IndexedColumn[],
  against: Against,
): FittedRule[] {
  const { isCandid, factors } = retrieval.strategy.titling;
  const everyone = retrieval.retrieved.products.length;
  const own = claimsOn(retrieval, columns, against);
  const claims =
    against === 'many'
      ? [
          ...own.filter(({ gain }) => gain),
          ...claimsOn(retrieval, columns, 'catalog').filter(({ gain }) => !gain),
        ]
      : own;
  const drawbacks = claims.filter(({ term }) => isCandid && term.kind === 'compromised');
  // A gain that the whole retrieval set has does not set a group apart.
  const universal = claims.filter(({ holders }) => count(holders) === everyone);
  return frequentRules(claims, minSupport(retrieval), MINING.mostTerms)
    .filter((rule) => !hidesSharedDrawback(rule, drawbacks) && (against !== 'many' || namesEachOnce(rule)))
    .map((rule) => {
      const isTelling =
        rule.claims.length > 1 && rule.claims.some((claim) => claim.gain && !universal.includes(claim));
      const length = isTelling ? 1 : factors.terse;
      return { rule, against, fit: factors[against] * length * factors.perGain ** countOf(rule, 'improved') };
    });
}

/** In a conflict, a rule says which needs products meet and miss, and what else they gain. */
function conflictRules(
  retrieval: Retrieval,
  unstated: readonly IndexedColumn[],
  against: Against,
): FittedRule[] {
  const { strategy, preferences, matching, retrieved } = retrieval;
  const { products } = retrieved;
  const soft = matching.requirements.filter(({ need }) => !need.must && (!need.noneOf || need.oneOf));
  const claims = [
    ...soft.flatMap(({ column, need }) => needClaims(column, preferences, products, need)),
    ...claimsOn(retrieval, unstated, against).filter(({ gain }) => gain),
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
  const rules = frequentRules(
    claims,
    support,
    unstated.length > 0 ? MINING.mostTermsForBoth : MINING.mostTerms,
  );
  const tradeoffs = rules.filter((rule) => countOf(rule, 'unsatisfied') > 0);
  const complete = tradeoffs
    .map((rule) => ({ claims: rule.claims, cover: narrow(rule) }))
    .filter(({ cover }) => count(cover) >= support);
  const usable = [complete, tradeoffs].find((some) => some.length > 0) ?? rules;

  const { terse, perGain } = strategy.titling.factors;
  return usable.map((rule) => {
    const saysBoth = countOf(rule, 'improved') > 0 && (countOf(rule, 'satisfied') > 0 || soft.length < 2);
    // An extra becomes a need if the tradeoff is taken, so one that most near misses share is safest.
    const safety = rule.claims.reduce(
      (share, { term, holders }) =>
        term.kind === 'improved' ? (share * perGain * count(holders)) / products.length : share,
      1,
    );
    return {
      rule,
      against,
      fit: safety ** TITLES.conflictGainPower * (saysBoth ? 1 : terse ** TITLES.conflictTersePower),
    };
  });
}

/** The rules that could become groups, in the form that the condition of the preferences calls for. */
export function mineRules(retrieval: Retrieval): FittedRule[] {
  const { catalog, preferences, matching, strategy, retrieved } = retrieval;
  const unstated = catalog.columns.filter(({ attribute }) => !needOn(preferences, attribute.key));
  const references = (['typical', 'top', 'catalog'] as const).filter(
    (against) => strategy.titling.factors[against] > 0,
  );
  const rules = references.flatMap((against) => {
    if (matching.conflict) return against === 'top' ? [] : conflictRules(retrieval, unstated, against);
    return comparisonRules(retrieval, against === 'typical' ? unstated : catalog.columns, against);
  });
  // A product that is middling in every way could never be shown, though it may be the very one that is sought.
  const first = bitsetOf(retrieved.products.length, (at) => at < TITLES.alwaysTitled);
  const untitled = rules.reduce(
    (rest, { rule }) => (countShared(rest, rule.cover) > 0 ? subtract(rest, rule.cover) : rest),
    first,
  );
  if (matching.conflict || count(untitled) === 0 || strategy.titling.factors.many === 0) return rules;
  return [
    ...rules,
    ...comparisonRules(retrieval, catalog.columns, 'many').filter(
      ({ rule }) => countShared(rule.cover, untitled) > 0,
    ),
  ];
}
