// What a product is for, such as gaming, and the needs and weights that follow from it.
import type { WordList } from './word-list';

export type Importance = 1 | 2 | 3 | 4 | 5;

/** A bound that moves with the catalog's age and class. It is a floor unless `capped`. */
interface RelativeBound {
  /** It lies where this share of the catalog's products are below it. */
  share: number;
  /** It never asks for more than this. */
  enough: number;
  capped?: boolean;
  /** It is shown by the name of a part, and so moves down to the commonest part that is nearly as good. */
  atCommonPart?: boolean;
}

export type Demand = { attribute: string } & (RelativeBound | { oneOf: string[] });

/** Needs and weights that are set together. */
export interface Preset {
  /** The first defines the use case, and is eased when too little is left. The later ones give way. */
  demands: Demand[];
  weights: Record<string, Importance>;
}

export interface UseCaseEntry extends Preset {
  key: string;
  words: WordList;
  /** What stops mattering to a shopper who rules this use case out. */
  hingesOn?: string;
  /** The only system that it runs on. Unlike a demand, this never gives way. */
  system?: string;
  /** Vague words for another use case, which this one makes precise: "games: only Minecraft". */
  specifies?: WordList;
}
