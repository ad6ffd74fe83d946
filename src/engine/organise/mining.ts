// From a retrieval set to the rules that enough of its products share.
import type { Matching } from '../match/matching';
import type { IndexedCatalog } from '../model/indexed-catalog';
import type { Preferences } from '../model/preferences';
import type { Group, TermKind } from '../model/screen';
import { MINING } from '../model/tuning';
import type { RetrievalSet, Strategy } from '../rank/strategy';
import { apriori } from './apriori';
import type { Rule } from './rule-score';
import type { Claim } from './tradeoff-vectors';

/** A retrieval set, with all that the earlier stages found. */
export interface Retrieval {
  catalog: IndexedCatalog;
  strategy: Strategy;
  preferences: Preferences;
  matching: Matching;
  retrieved: RetrievalSet;
  /** A few products for each way out of a conflict. */
  nearMisses: readonly number[][];
}

/** One way to title some products. */
export interface FittedRule {
  rule: Rule;
  against: Group['against'];
  /** 1 for the form that the condition calls for. A lesser form wins only with much better products. */
  fit: number;
}

export function minSupport({ retrieved }: Retrieval): number {
  return Math.max(MINING.leastSupport, Math.ceil(MINING.supportShare * retrieved.products.length));
}

/** The sets of claims that enough products share, and that hold a gain. */
export function frequentRules(claims: readonly Claim[], support: number, maxTerms: number): Rule[] {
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
