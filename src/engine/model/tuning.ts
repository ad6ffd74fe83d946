/** The learner's ingredients. Each is a number, so that its worth can be measured by turning it off. */
export interface Tuning {
  /** The prior share of shoppers who weigh attributes. The rest are after one particular product. */
  weighers: number;
  /** How much a pick says against the rest of its screen, and a critique about what is wanted: 1 or 0. */
  picks: number;
  critiques: number;
  /** How much less likely a product is for lying far inside a stated bound, from 0 to 1. */
  snugness: number;
  /** The chance at each step that the shopper has changed their mind. */
  fickleness: number;
  /** What is left of a product's chance each time that it is shown and not chosen. */
  passedOver: number;
  /** The worth of lying near many likely products, which makes the next reaction informative. */
  curiosity: number;
  /** The distance from the last pick past which products fade, so that the screen visibly resembles it. */
  leash: number;
  /** The reactions after which the needs from a taken tradeoff lapse. A gain that hides all else takes one less. */
  patience: number;
}

export const TUNING: Tuning = {
  weighers: 0.5,
  picks: 1,
  critiques: 1,
  snugness: 0.93,
  fickleness: 0.04,
  passedOver: 0.01,
  curiosity: 1,
  leash: 0.24,
  patience: 2,
};

/** The share of reactions that are slips and say nothing. It keeps any one of them from ruling a product out. */
export const SLIPS = 0.05;
