/** The level that this share of the known values lies below. `totals` counts each level, then the unknown. */
export function levelAtShare(totals: Uint32Array, share: number): number {
  const known = totals.subarray(0, -1);
  let left = share * known.reduce((sum, count) => sum + count, 0);
  return known.findIndex((count) => (left -= count) < 0);
}
