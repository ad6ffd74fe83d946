// The default strategy. Where the paper retrieves by formula 1 alone, it keeps a belief about which product is the
// shopper's best, from two models of how shoppers react: utility-model.ts and target-model.ts.
import { isEmpty } from '../model/bitset';
import { typicalReference } from '../model/levels';
import { PRODUCTS_PER_GROUP } from '../model/limits';
import { NO_PREFERENCES, type Preferences } from '../model/preferences';
import { LEARNER_TUNING, type LearnerTuning, SELECTION, TITLE_FACTORS, TITLES } from '../model/tuning';
import { chooseBestMatch } from '../rank/best-match';
import type { RetrievalSet, StrategyFor } from '../rank/strategy';
import { sum } from '../rank/vectors';
import { lapseTemporaryNeeds } from '../visit/temporary-needs';
import { infer } from './belief';
import { type LearnerInput, toLearnerInput } from './input';
import { lessonsFrom } from './lessons';
import { priorFor } from './prior';
import { chooseRetrievalSet } from './retrieval-set';
import { utilityFunctionCache } from './sampled-preferences';
import { updateLikelihoods } from './utility-model';

function retrieve(input: LearnerInput): RetrievalSet {
  const belief = infer(input);
  const top = chooseBestMatch(input, belief.chances);
  const ranked = chooseRetrievalSet(input, belief, top);
  const products = ranked.map(({ product }) => product);
  return {
    top,
    products,
    worths: ranked.map(({ score }) => score),
    utilities: input.scoring.scoresOf(products),
    lessons: () => lessonsFrom(input, belief),
  };
}

/**
 * A group is worth what its shown products add to the screen. The power lets that outweigh the first
 * factor of formula 2 and diversity, which then choose between groups of much the same worth.
 */
function groupUtility(
  worths: readonly number[],
  _members: readonly number[],
  shown: readonly number[],
): number {
  let total = 0;
  for (const at of shown) total += worths[at]!;
  return (total / (worths[0] || 1) / PRODUCTS_PER_GROUP) ** SELECTION.worthPower;
}

/** Outside evidence about products: how many times likelier each is to be the best. Those left out have 1. */
export type Signal = (preferences: Preferences) => ReadonlyMap<number, number>;

export interface LearnerOptions {
  tuning?: LearnerTuning;
  signal?: Signal;
}

export function learner({ tuning = LEARNER_TUNING, signal }: LearnerOptions = {}): StrategyFor {
  return (catalog) => {
    const prior = priorFor(catalog);
    const functionsFor = utilityFunctionCache(prior.sample);
    return {
      start: NO_PREFERENCES,
      learn(preferences, reaction) {
        const likelihoods = updateLikelihoods(
          tuning,
          functionsFor(preferences),
          preferences.likelihoods,
          reaction,
        );
        const reactions = preferences.reactions.with(-1, {
          ...reaction,
          evidence: sum(likelihoods) / likelihoods.length,
        });
        return lapseTemporaryNeeds({ ...preferences, reactions, likelihoods }, tuning.lapseAfter);
      },
      retrieve(preferences, matching, nearMisses) {
        if (isEmpty(matching.allowed)) return undefined;
        const functions = functionsFor(preferences);
        const lifts = signal?.(preferences) ?? new Map<number, number>();
        return retrieve(
          toLearnerInput({ catalog, tuning, prior, functions, preferences, matching, nearMisses, lifts }),
        );
      },
      typical: (column, products) => typicalReference(column, products.slice(0, TITLES.typicalAmong)),
      groupUtility,
      titling: { isCandid: true, factors: TITLE_FACTORS },
    };
  };
}
