import { type Matching, statedOf } from '../match/matching';
import type { Preferences } from '../model/preferences';
import type { Shelf } from '../model/indexed-catalog';
import { shortfallCriteria } from './shortfall';
import { criteriaFor, type Criterion } from './utility';

/** Utility lost per unit of weighted gap from a need. */
const SHORTFALL_COST = 3;

export interface Ranking {
  /** Formula 1, in the order of the scales. */
  criteria: Criterion[];
  /** One per stated need, with a negative weight. */
  costs: Criterion[];
}

export function costsOf(gaps: readonly Criterion[]): Criterion[] {
  return gaps.map((gap) => ({ ...gap, weight: -SHORTFALL_COST * gap.weight }));
}

/** How any product stands with this shopper: the sum of its utility and the costs of the needs that it misses. */
export function criteriaOf({
  shelf,
  preferences,
  matching,
}: {
  shelf: Shelf;
  preferences: Preferences;
  matching: Matching;
}): Ranking {
  return {
    criteria: criteriaFor(shelf, preferences),
    costs: costsOf(shortfallCriteria(statedOf(matching), preferences)),
  };
}
