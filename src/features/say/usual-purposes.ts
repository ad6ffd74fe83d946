/** The use cases that a catalog with processor speeds allows. The first screen offers them without loading them. */
export const USUAL_PURPOSES = ['Study', 'Office', 'Programming', 'Gaming', 'Creative work', 'Travel'];

/** The share of products that must list a processor for that to hold. */
export const WITH_PROCESSOR = 0.9;
