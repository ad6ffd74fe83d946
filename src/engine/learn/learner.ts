// The default setting of the pipeline: a learned model supplies retrieval and utility.
import { isEmpty } from '../model/bitset';
import { sum } from '../rank/vectors';
import type { ScoredProduct } from '../rank/top-scoring';
import { lapseTemporaryNeeds } from '../visit/temporary-needs';
import { statedOf, wayOf } from '../match/matching';
import type { StrategyFor, RetrievalSet, Titling } from '../rank/strategy';
import { NO_PREFERENCES, type Preferences } from '../model/preferences';
import { costsOf } from '../rank/ranking';
import { NEAR_MISSES, PRODUCTS_PER_GROUP, PRODUCTS_PER_SCREEN, SHORTLIST_SIZE } from '../model/limits';
import type { IndexedCatalog } from '../model/indexed-catalog';
import { levelled, shortfallCriteria } from '../rank/shortfall';
import { typicalLevel } from '../model/levels';
import { criteriaFor, utilities } from '../rank/utility';
import { infer } from './belief';
import { chooseRetrievalSet } from './retrieval-set';
import type { LearnerInput } from './input';
import { lessonsFrom } from './lessons';
import { chooseCandidates } from './candidates';
import { priorFor } from './prior';
import { likenessFor } from './target-model';
import { utilityFunctionCache } from './sampled-preferences';
import { chooseBestMatch } from '../rank/best-match';
import { type LearnerTuning, LEARNER_TUNING } from '../model/tuning';
import { updateLikelihoods } from './utility-model';

const WORTH_POWER = 6;
/** Titles compare with the head of the retrieval set, so that they also ring true against the rest of the screen. */
const LEADING_MATCHES = 21;

/** A likely product may have no gain on the rest of the retrieval set. Against the whole catalog it nearly always has. */
const TITLING: Titling = {
  isCandid: true,
  fits: { typical: 1, top: 0.3, catalog: 0.04, many: 0.02, terse: 0.02, perGain: 0.6, perRepeat: 0.1 },
};

/** The shopper has to see what each way out of a conflict leads to, however unlikely we think it is. */
function withEveryWay(
  { matching, nearMisses }: LearnerInput,
  top: number,
  ranked: ScoredProduct[],
  models: Uint32Array,
): ScoredProduct[] {
  const head = ranked.slice(0, PRODUCTS_PER_SCREEN).map(({ product }) => product);
  const examples = nearMisses.flatMap((near) => {
    const present = head.filter((product) => wayOf(matching, product) === wayOf(matching, near[0]!));
    const absent = near.filter((product) => product !== top && !present.includes(product));
    const isShown = new Set(present.map((product) => models[product])).size >= PRODUCTS_PER_GROUP;
    return isShown ? [] : absent.slice(0, PRODUCTS_PER_GROUP);
  });
  const kept = ranked
    .filter(({ product }) => !examples.includes(product))
    .slice(0, NEAR_MISSES - 1 - examples.length);
  const score = kept.at(-1)?.score ?? 1;
  return [...kept, ...examples.map((product) => ({ product, score }))];
}

function retrieve(
  catalog: IndexedCatalog,
  given: Omit<LearnerInput, 'likeness' | 'pool' | 'utilities' | 'shortfalls'>,
): RetrievalSet | undefined {
  const { prior, preferences, matching, lifts } = given;
  const { allowed, conflict } = matching;
  if (isEmpty(allowed)) return undefined;

  // Outside a conflict, nothing that is allowed falls short.
  const gaps = shortfallCriteria(conflict ? statedOf(matching) : [], preferences);
  const criteria = [...criteriaFor(catalog, preferences), ...costsOf(gaps)];
  const pool = chooseCandidates(prior, { allowed, criteria, lifts, turn: preferences.reactions.length });
  const input: LearnerInput = {
    ...given,
    likeness: likenessFor(prior.dimensions, preferences),
    pool,
    utilities: utilities(criteria, pool.products),
    shortfalls: levelled(utilities(gaps, pool.products), pool.products, matching),
  };
  const { models } = catalog;
  const belief = infer(input);
  const top = chooseBestMatch(catalog, input, belief, criteria);
  const likely = chooseRetrievalSet(
    input,
    belief,
    top,
    (conflict ? NEAR_MISSES : SHORTLIST_SIZE) - 1,
    models,
  );
  const ranked = conflict ? withEveryWay(input, top, likely, models) : likely;
  const products = ranked.map(({ product }) => product);
  return {
    top,
    products,
    worths: ranked.map(({ score }) => score),
    utilities: utilities(criteria, products),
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
  let sum = 0;
  for (const at of shown) sum += worths[at]!;

  return (sum / (worths[0] || 1) / PRODUCTS_PER_GROUP) ** WORTH_POWER;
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
      retrieve: (preferences, matching, nearMisses) =>
        retrieve(catalog, {
          prior,
          functions: functionsFor(preferences),
          tuning,
          preferences,
          matching,
          nearMisses,
          lifts: signal?.(preferences) ?? new Map(),
        }),
      typical: (column, products) => typicalLevel(column, products.slice(0, LEADING_MATCHES)),
      groupUtility,
      titling: TITLING,
    };
  };
}
