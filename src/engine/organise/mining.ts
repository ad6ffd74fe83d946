// From a shortlist to the rules that enough of its products share.
import { apriori } from './apriori';
import { count, intersect, subtract } from '../model/bitset';
import type { Matching } from '../match/matching';
import type { Shortlist, Strategy } from '../rank/strategy';
import { gainSign, type Preferences, weightOf } from '../model/preferences';
import { needOn } from '../model/statements';
import type { Rule } from './rule-score';
import type { Scale } from '../model/indexed-column';
import type { Group, TermKind } from '../model/screen';
import { MAX_TITLE_ATTRIBUTES, MIN_SUPPORT, MIN_SUPPORT_SHARE } from '../model/limits';
import type { Shelf } from '../model/indexed-catalog';
import { type Claim, comparisonClaims } from './tradeoff-vectors';
import { isTaste } from '../model/terms';

export interface Situation {
  shelf: Shelf;
  strategy: Strategy;
  preferences: Preferences;
  matching: Matching;
  shortlist: Shortlist;
  /** A few products for each way out of a conflict. */
  nearMisses: readonly number[][];
}

export type Against = Group['against'];

/** One way to title some products. */
export interface Wording {
  rule: Rule;
  against: Against;
  /** 1 for the form that the condition calls for. A lesser form wins only with much better products. */
  fit: number;
}

export function minSupport({ shortlist }: Situation): number {
  return Math.max(MIN_SUPPORT, Math.ceil(MIN_SUPPORT_SHARE * shortlist.products.length));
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
  { strategy, preferences, shortlist: { top, products } }: Situation,
  scale: Scale,
  against: Against,
): number {
  if (against === 'typical') return strategy.typical(scale, [top, ...products]);
  if (against === 'top') return scale.codes[top]!;
  return scale.quartiles[against === 'many' ? 1 - gainSign(preferences, scale) : 1]!;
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
export function compare(situation: Situation, scales: readonly Scale[], against: Against): Claim[] {
  const { strategy, preferences, shortlist } = situation;
  // The last resort has to find some gain, even one that the top product has more of. But prices are plain to see.
  const isChecked = ({ attribute }: Scale): boolean =>
    strategy.titling.isCandid && against !== 'top' && (against !== 'many' || attribute.style === 'money');
  const claims: Claim[][] = [];
  for (const scale of scales.toSorted((a, b) => weightOf(preferences, b) - weightOf(preferences, a))) {
    const claimsAgainst = (reference: Against): Claim[] =>
      comparisonClaims(scale, preferences, shortlist.products, referenceFor(situation, scale, reference));
    // Under a tight budget, "cheaper than most laptops here" goes without saying.
    const mayBeGiven =
      (against === 'catalog' || against === 'many') && needOn(preferences, scale.attribute.key);
    const found = claimsAgainst(against).filter(
      ({ gain, holders }) => !(mayBeGiven && gain && count(holders) === shortlist.products.length),
    );
    if (found.length > 0) claims.push(isChecked(scale) ? ringingTrue(found, claimsAgainst('top')) : found);
    if (claims.length === MAX_TITLE_ATTRIBUTES) break;
  }
  return claims.flat();
}
