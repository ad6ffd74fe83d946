import type { Matching } from '../match/matching';
import type { IndexedCatalog } from '../model/indexed-catalog';
import type { IndexedColumn } from '../model/indexed-column';
import type { Reference } from '../model/levels';
import type { Preferences, Reaction } from '../model/preferences';
import type { Lesson } from '../model/screen';
import type { TitleFactors } from '../model/tuning';

/** The top product, and the retrieval set that groups are formed from. */
export interface RetrievalSet {
  top: number;
  /** Best first, without the top product. */
  products: number[];
  /** For each of `products`, what showing it is worth, and its utility by formula 1. */
  worths: number[];
  utilities: ArrayLike<number>;
  lessons: () => Lesson[];
}

/** The parts of the pipeline that can be set. Matching, mining, selection and titles are the same for all. */
export interface Strategy {
  start: Preferences;
  /** Called after each step that reacts to a screen, with the reaction already recorded. */
  learn: (preferences: Preferences, reaction: Reaction) => Preferences;
  /** Undefined when the musts leave nothing. `nearMisses` has a few products for each way out of a conflict. */
  retrieve: (
    preferences: Preferences,
    matching: Matching,
    nearMisses: readonly number[][],
  ) => RetrievalSet | undefined;
  /** The level that stands for a set of products in comparisons. */
  typical: (column: IndexedColumn, products: readonly number[]) => Reference;
  /** The second factor of formula 2, from positions in the retrieval set. Showing later ones must not raise it. */
  groupUtility: (worths: readonly number[], members: readonly number[], shown: readonly number[]) => number;
  titling: Titling;
}

interface Titling {
  /** Whether a title has to name a drawback that most of its group shares, and hold beside the top product. */
  isCandid: boolean;
  factors: TitleFactors;
}

export type StrategyFor = (catalog: IndexedCatalog) => Strategy;
