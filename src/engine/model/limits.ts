// The sizes and ranges that callers can rely on. Tuned numbers are in tuning.ts.

export const GROUPS_PER_SCREEN = 4;
export const PRODUCTS_PER_GROUP = 3;
export const PRODUCTS_PER_SCREEN = 1 + GROUPS_PER_SCREEN * PRODUCTS_PER_GROUP;

/** Needs and critiques each take one bit of a 30-bit mask. */
export const MAX_NEEDS = 20;
export const MAX_CRITIQUES_PER_STEP = 10;

export const MAX_ACTIONS_PER_STEP = 100;
export const MAX_LISTED_VALUES = 1000;

/** The paper's range of weights. */
export const MIN_WEIGHT = 1;
export const MIDDLE_WEIGHT = 3;
export const MAX_WEIGHT = 5;
