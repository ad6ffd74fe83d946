import { createHash } from 'node:crypto';
import { randomLcg } from 'd3-random';

/** Uniform on [0, 1). */
export type Random = () => number;

/** One stream per name. Hashing keeps the streams of neighbouring seeds unrelated. */
export function randomFor(...name: (string | number)[]): Random {
  return randomLcg(createHash('sha256').update(name.join('/')).digest().readUInt32LE());
}

export function uniform(random: Random, low: number, high: number): number {
  return low + (high - low) * random();
}

export function indexBelow(random: Random, size: number): number {
  return Math.floor(random() * size);
}

export function oneOf<T>(random: Random, options: ArrayLike<T>): T {
  return options[indexBelow(random, options.length)]!;
}
