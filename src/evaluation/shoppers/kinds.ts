/** The kinds of simulated shopper. */
export const KINDS = ['target', 'utility', 'elimination', 'conflicted', 'erratic'] as const;

export type Kind = (typeof KINDS)[number];

/** Elimination is held out: no setting of any method may be chosen by how that kind fares. */
export const TUNING_KINDS: readonly Kind[] = KINDS.filter((kind) => kind !== 'elimination');
