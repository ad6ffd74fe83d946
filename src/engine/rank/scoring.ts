import type { Requirement } from '../match/matching';
import type { IndexedCatalog } from '../model/indexed-catalog';
import type { Preferences } from '../model/preferences';
import { SHORTFALL } from '../model/tuning';
import { shortfallCriteria } from './shortfall';
import { criteriaFor, type Criterion, utilities } from './utility';

/** A product's score is its utility by formula 1, less the costs of the needs that it misses. */
export interface Scoring {
  /** Formula 1, in the order of the columns. */
  criteria: Criterion[];
  /** Per need, how far each level is from meeting it, and the same with a negative weight. */
  gaps: Criterion[];
  costs: Criterion[];
  scoresOf: (products: ArrayLike<number>) => Float64Array;
}

export function scoringFor(
  catalog: IndexedCatalog,
  preferences: Preferences,
  needs: readonly Requirement[],
): Scoring {
  const criteria = criteriaFor(catalog, preferences);
  const gaps = shortfallCriteria(needs, preferences);
  const costs = gaps.map((gap) => ({ ...gap, weight: -SHORTFALL.cost * gap.weight }));
  return { criteria, gaps, costs, scoresOf: (products) => utilities([...criteria, ...costs], products) };
}
