// The default ranker trusts a narrow count as far as it has data, and otherwise backs off to a wider one.
// A product picked 3 times in 4 chances, where the wider count expects 0.1 a chance, gets
// (3 + 2 × 0.1) / (4 + 2) = 0.53. With no chances it keeps the 0.1.

/** How many chances the wider estimate counts for. */
const PRIOR_CHANCES = 2;

/** Picks per chance. */
export function backOff(picks: number, chances: number, wider: number): number {
  return (picks + PRIOR_CHANCES * wider) / (chances + PRIOR_CHANCES);
}
