/** The smallest and the largest value, both included. */
export type Range = [number, number];

export function within([least, most]: Range, value: number): boolean {
  return value >= least && value <= most;
}
