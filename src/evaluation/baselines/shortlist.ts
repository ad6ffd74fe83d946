import { PLACES_ON_SCREEN } from '../method';
import { evenSample } from '../../catalog/model/even-sample';

/** Representatives are chosen from at most this many candidates, evenly spread through the pool. */
const MOST_CANDIDATES = 60;

/** The highest scorers, best first. A score of -Infinity leaves a product out. */
export function highest(scores: Float64Array, count: number): number[] {
  let kept: number[] = [];
  let floor = -Infinity;
  const trim = (): number[] => kept.sort((a, b) => scores[b]! - scores[a]! || a - b).slice(0, count);
  for (let product = 0; product < scores.length; product++) {
    if (scores[product]! <= floor || kept.push(product) < 2 * count) continue;
    kept = trim();
    floor = scores[kept.at(-1)!]!;
  }
  return trim();
}

/** Fills the screen after its leaders, each time with the product that brings the rest of the pool nearest. */
export function withRepresentatives(
  leaders: readonly number[],
  pool: readonly number[],
  distance: (a: number, b: number) => number,
): number[] {
  const candidates = evenSample(pool.length, MOST_CANDIDATES).map((at) => pool[at]!);
  const distances = candidates.map((a) => candidates.map((b) => distance(a, b)));
  let nearest = candidates.map((a) => Math.min(...leaders.map((leader) => distance(a, leader))));
  const chosen = [...leaders];
  while (chosen.length < PLACES_ON_SCREEN) {
    const costs = distances.map((row, at) =>
      chosen.includes(candidates[at]!)
        ? Infinity
        : row.reduce((total, gap, other) => total + Math.min(gap, nearest[other]!), 0),
    );
    const next = costs.indexOf(Math.min(...costs));
    chosen.push(candidates[next]!);
    nearest = nearest.map((gap, other) => Math.min(gap, distances[next]![other]!));
  }
  return chosen;
}
