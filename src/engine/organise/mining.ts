// From a retrieval set to the rules that enough of its products share.
import { apriori } from './apriori';
import { count, intersect, subtract } from '../model/bitset';
import type { Matching } from '../match/matching';
import type { RetrievalSet, Strategy } from '../rank/strategy';
import { gainSign, type Preferences, weightOf } from '../model/preferences';
import { needOn } from '../model/statements';
import type { Rule } from './rule-score';
import type { IndexedColumn } from '../model/indexed-column';
import type { Group, TermKind } from '../model/screen';
import { MAX_TITLE_ATTRIBUTES, MIN_SUPPORT, MIN_SUPPORT_SHARE } from '../model/limits';
import type { IndexedCatalog } from '../model/indexed-catalog';
import { type Claim, comparisonClaims } from './tradeoff-vectors';
import { isTaste } from '../model/terms';

export interface Retrieval {
  catalog: IndexedCatalog;
  strategy: Strategy;
  preferences: Preferences;
  matching: Matching;
  retrieved: RetrievalSet;
  /** A few products for each way out of a conflict. */
  nearMisses: readonly number[][];
}

export type Against = Group['against'];

/** One way to title some products. */
export interface FittedRule {
  rule: Rule;
  against: Against;
  /** 1 for the form that the condition calls for. A lesser form wins only with much better products. */
  fit: number;
}

export function minSupport({ retrieved }: Retrieval): number {
  return Math.max(MIN_SUPPORT, Math.ceil(MIN_SUPPORT_SHARE * retrieved.products.length));
}

export function mine(claims: readonly Claim[], support: number, maxTerms: number): Rule[] {
  const holders = claims.map((claim) => claim.holders);
  const rules: Rule[] = [];
  for (const { items, cover } of apriori(holders, support, maxTerms)) {
    if (items.some((item) => claims[item]!.gain))
      rules.push({ claims: items.map((item) => claims[item]!), cover });
  }
  return rules;
}

export function countOf({ claims }: Rule, kind: TermKind): number {
  let total = 0;
  for (const { term } of claims) total += +(term.kind === kind);
  return total;
}

function referenceFor(
  { strategy, preferences, retrieved: { top, products } }: Retrieval,
  column: IndexedColumn,
  against: Against,
): number {
  if (against === 'typical') return strategy.typical(column, [top, ...products]);
  if (against === 'top') return column.codes[top]!;
  return column.quartiles[against === 'many' ? 1 - gainSign(preferences, column) : 1]!;
}

const OPPOSITES: Partial<Record<TermKind, TermKind>> = {
  improved: 'compromised',
  compromised: 'improved',
};

/**
 * The shopper reads a group beside the top product. "Cheaper than most" would be a poor title for products
 * that cost more than that one, "cost more" for those that cost less, and "smaller" for those of its size.
 */
function ringingTrue(claims: readonly Claim[], besideTop: readonly Claim[]): Claim[] {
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
export function compare(retrieval: Retrieval, columns: readonly IndexedColumn[], against: Against): Claim[] {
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
    if (found.length > 0) claims.push(isChecked(column) ? ringingTrue(found, claimsAgainst('top')) : found);
    if (claims.length === MAX_TITLE_ATTRIBUTES) break;
  }
  return claims.flat();
}
