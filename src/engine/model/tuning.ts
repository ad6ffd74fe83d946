/** The learner's ingredients. Each is a number, so that its worth can be measured by turning it off. */
export interface LearnerTuning {
  /** The prior share of shoppers who weigh attributes. The rest are after one particular product. */
  utilityModel: number;
  /** How much a pick says against the rest of its screen, and a critique about what is wanted: 1 or 0. */
  picks: number;
  critiques: number;
  /** How much less likely a product is for lying far inside a stated bound, from 0 to 1. */
  nearBounds: number;
  /** The chance at each step that the shopper has changed their mind. */
  changeOfMind: number;
  /** What is left of a product's chance each time that it is shown and not chosen. */
  passedOver: number;
  /** The worth of lying near many likely products, which makes the next reaction informative. */
  exploration: number;
  /** The distance from the last pick past which products fade, so that the screen visibly resembles it. */
  likenessRadius: number;
  /** The reactions after which the needs from a taken tradeoff lapse. A gain that hides all else takes one less. */
  lapseAfter: number;
}

export const LEARNER_TUNING: LearnerTuning = {
  utilityModel: 0.5,
  picks: 1,
  critiques: 1,
  nearBounds: 0.93,
  changeOfMind: 0.04,
  passedOver: 0.01,
  exploration: 1,
  likenessRadius: 0.24,
  lapseAfter: 2,
};

/** The share of reactions that are slips and say nothing. It keeps any one of them from ruling a product out. */
export const SLIPS = 0.05;
