export const GROUPS_PER_SCREEN = 4;
export const PRODUCTS_PER_GROUP = 3;
export const PRODUCTS_PER_SCREEN = 1 + GROUPS_PER_SCREEN * PRODUCTS_PER_GROUP;

/** Fewer exact matches than this is a conflict. */
export const ENOUGH_MATCHES = 3;

/** The size of the retrieval set. In a conflict it is smaller, since only so many misses are near. */
export const SHORTLIST_SIZE = 50;
export const NEAR_MISSES = 20;

export const MIN_SUPPORT_SHARE = 0.1;
export const MIN_SUPPORT = 2;

/** Formula 2 grows with every term, even a drawback, so titles need a cap. */
export const MAX_TERMS = 3;
export const MAX_TERMS_BOTH_CONDITIONS = 4;

/** Mining grows with the cube of the attributes, so only the weightiest get into titles. */
export const MAX_TITLE_ATTRIBUTES = 12;

/** Needs and critiques each take one bit of a 30-bit mask. */
export const MAX_NEEDS = 20;
export const MAX_CRITIQUES_PER_STEP = 10;

export const MIN_WEIGHT = 1;
export const MIDDLE_WEIGHT = 3;
export const MAX_WEIGHT = 5;
