import type { Matching } from '../match/matching';
import type { Preferences } from '../model/preferences';
import type { UtilityFunctions } from './utility-functions';
import type { Candidates } from './candidates';
import type { Prior } from './prior';
import type { Likeness } from './target-model';
import type { LearnerTuning } from '../model/tuning';

/** Everything that one cycle's inference starts from. */
export interface LearnerInput {
  tuning: LearnerTuning;
  prior: Prior;
  preferences: Preferences;
  matching: Matching;
  /** A few products for each way out of a conflict. */
  nearMisses: readonly number[][];
  /** From a signal: how many times likelier some products are. */
  lifts: ReadonlyMap<number, number>;
  functions: UtilityFunctions;
  likeness: Likeness;
  pool: Candidates;
  /** Per candidate, its formula 1 utility, and how far it is from the needs. */
  utilities: Float64Array;
  shortfalls: Float64Array;
}
