// The default setting of the pipeline: a learned model supplies retrieval and utility.
import { isEmpty } from '../bitset';
import { callInLoans } from '../loans';
import { statedOf } from '../matching';
import type { Method, Shortlist, Titling } from '../method';
import { NO_PREFERENCES, type Preferences } from '../preferences';
import { costsOf } from '../ranking';
import { NEAR_MISSES, PRODUCTS_PER_GROUP, SHORTLIST_SIZE } from '../settings';
import type { Shelf } from '../shelf';
import { levelled, shortfallCriteria } from '../shortfall';
import { typicalLevel } from '../tradeoffs';
import { type Criterion, criteriaFor, utilities } from '../utility';
import { infer } from './belief';
import { putForward } from './coverage';
import type { Inquiry } from './inquiry';
import { lessonsFrom } from './lessons';
import { poolOf } from './pool';
import { priorFor } from './prior';
import { likenessFor } from './seekers';
import { crowdsOf } from './tastes';
import { chooseTop } from './top';
import { type Tuning, TUNING } from './tuning';
import { updateFits } from './weighers';

const WORTH_POWER = 6;
/** Titles compare with the head of the shortlist, so that they also ring true against the rest of the screen. */
const LEADING_MATCHES = 21;

/** A likely product may have no gain on the rest of the shortlist. Against the whole catalog it nearly always has. */
const TITLING: Titling = {
  namesTheCatch: true,
  fits: { typical: 1, top: 0.3, catalog: 0.04, many: 0.02, terse: 0.02, perGain: 0.6 },
};

function shortlistFor(shelf: Shelf, inquiry: Inquiry, sense: Criterion[]): Shortlist {
  const { matching } = inquiry;
  const { models } = shelf.catalog;
  const belief = infer(inquiry);
  const top = chooseTop(shelf, inquiry, belief, sense);
  const ranked = putForward(
    inquiry,
    belief,
    top,
    (matching.conflict ? NEAR_MISSES : SHORTLIST_SIZE) - 1,
    models,
  );
  return {
    top,
    products: ranked.map(({ product }) => product),
    utilities: ranked.map(({ score }) => score),
    lessons: () => lessonsFrom(inquiry, belief),
  };
}

function retrieve(
  shelf: Shelf,
  given: Pick<Inquiry, 'prior' | 'crowd' | 'tuning' | 'preferences' | 'matching' | 'lifts'>,
): Shortlist | undefined {
  const { prior, preferences, matching, lifts } = given;
  if (isEmpty(matching.allowed)) return undefined;

  const gaps = shortfallCriteria(matching.conflict ? statedOf(matching) : [], preferences);

  const sense = [...criteriaFor(shelf, preferences), ...costsOf(gaps)];
  const pool = poolOf(prior, { allowed: matching.allowed, criteria: sense, lifted: lifts.keys() });
  const inquiry: Inquiry = {
    ...given,

    likeness: likenessFor(prior.traits, preferences),
    pool,
    utilities: utilities(sense, pool.products),
    shortfalls: levelled(utilities(gaps, pool.products), pool.products, matching),
  };
  return shortlistFor(shelf, inquiry, sense);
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
  tuning?: Tuning;
  signal?: Signal;
}

export function learner({ tuning = TUNING, signal }: LearnerOptions = {}): Method {
  return (shelf) => {
    const prior = priorFor(shelf);
    const crowdFor = crowdsOf(prior.tastes);
    return {
      start: NO_PREFERENCES,
      learn(preferences, reaction) {
        const fits = updateFits(tuning, crowdFor(preferences), preferences.reactions.at(-2)?.fits, reaction);
        const reactions = preferences.reactions.with(-1, { ...reaction, fits });
        return callInLoans({ ...preferences, reactions }, tuning.patience);
      },
      retrieve: (preferences, matching) =>
        retrieve(shelf, {
          prior,
          crowd: crowdFor(preferences),
          tuning,
          preferences,
          matching,
          lifts: signal?.(preferences) ?? new Map(),
        }),
      typical: (scale, products) => typicalLevel(scale, products.slice(0, LEADING_MATCHES)),
      groupUtility,
      titling: TITLING,
    };
  };
}
