// The default ranker trusts a narrow count as far as it has data, and otherwise backs off to a wider one.
// A product picked 3 times in 4 chances, where the wider count expects 0.1 a chance, gets
// (3 + 2 × 0.1) / (4 + 2) = 0.53. With no chances it keeps the 0.1.

/** How many chances the wider estimate counts for. */
const CAUTION = 2;

/** Picks per chance. */
export function backOff(picks: number, chances: number, wider: number): number {
  return (picks + CAUTION * wider) / (chances + CAUTION);
}

/** Where a count was made: after a critique, after a reaction to an anchor, after both, or anywhere. */
export interface Context {
  anchor?: string;
  critique?: string;
}

export function contextKey({ anchor = '', critique = '' }: Context): string {
  // An id holds no space.
  return `${anchor} ${critique}`;
}

/** The contexts that a reaction falls under, from the widest to the narrowest. */
export function contextsOf(anchor: string | undefined, critiques: readonly string[]): Context[] {
  const wide = [{}, ...critiques.map((critique) => ({ critique }))];
  return anchor === undefined ? wide : [...wide, ...wide.map((context) => ({ ...context, anchor }))];
}
