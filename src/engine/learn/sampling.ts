import quickselect from 'quickselect';
import { sum } from '../rank/vectors';

/** The `size` best-scoring items, in their order. */
export function bestOf(items: ArrayLike<number>, scores: Float64Array, size: number): number[] {
  if (items.length <= size) return Array.from(items);
  const ranked = scores.slice();
  quickselect(ranked as unknown as number[], items.length - size);
  const bar = ranked[items.length - size]!;
  let ties = size;
  for (let at = 0; at < scores.length; at++) ties -= +(scores[at]! > bar);
  const best: number[] = [];
  for (let at = 0; at < scores.length; at++) {
    if (scores[at]! > bar || (scores[at] === bar && ties-- > 0)) best.push(items[at]!);
  }
  return best;
}

/** Draws `count` indices in proportion to their weights, at even steps. Gives each the share that it stands for. */
export function resample(weights: Float64Array, count: number): Map<number, number> {
  const step = sum(weights) / count;
  const drawn = new Map<number, number>();
  for (let at = 0, running = 0, next = 0.5; at < weights.length; at++) {
    running += weights[at]! / step;
    for (; next < running && next < count; next++) drawn.set(at, (drawn.get(at) ?? 0) + 1 / count);
  }
  return drawn;
}
