import { type Matching, statedOf } from '../match/matching';
import type { Preferences } from '../model/preferences';
import type { IndexedCatalog } from '../model/indexed-catalog';
import { shortfallCriteria } from './shortfall';
import { criteriaFor, type Criterion } from './utility';

/** Utility lost per unit of weighted gap from a need. */
const SHORTFALL_COST = 3;

export interface Scoring {
  /** Formula 1, in the order of the columns. */
  criteria: Criterion[];
  /** One per stated need, with a negative weight. */
  costs: Criterion[];
}

export function costsOf(gaps: readonly Criterion[]): Criterion[] {
  return gaps.map((gap) => ({ ...gap, weight: -SHORTFALL_COST * gap.weight }));
}

/** How any product stands with this shopper: the sum of its utility and the costs of the needs that it misses. */
export function criteriaOf({
  catalog,
  preferences,
  matching,
}: {
  catalog: IndexedCatalog;
  preferences: Preferences;
  matching: Matching;
}): Scoring {
  return {
    criteria: criteriaFor(catalog, preferences),
    costs: costsOf(shortfallCriteria(statedOf(matching), preferences)),
  };
}
