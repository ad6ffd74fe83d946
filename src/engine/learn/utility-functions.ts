import type { Readings, Trait } from './dimensions';

/**
 * Imagined shoppers, each with their own formula 1. Every value function is a line bent at one point,
 * slope × x − bend × |x − point|, which gives both "more is better, up to enough" and "nearer is better".
 * The arrays hold one row of traits per shopper.
 */
export interface Crowd {
  size: number;
  traits: readonly Trait[];
  slopes: Float64Array;
  bends: Float64Array;
  points: Float64Array;
}

/** Writes one shopper's utility for each product of `readings`. Most of a cycle is spent here. */
export function appraise(crowd: Crowd, shopper: number, readings: Readings, into: Float64Array): void {
  const { traits, slopes, bends, points } = crowd;
  const size = into.length;
  const row = shopper * traits.length;
  for (let at = 0; at < size; at++) into[at] = 0;
  for (let trait = 0; trait < traits.length; trait++) {
    const cell = row + trait;
    const a = readings[trait]!;
    const bendA = bends[cell]!;
    const slopeA = slopes[cell]!;
    const pointA = points[cell]!;
    if (traits[trait]!.role === 'option') {
      if (bendA !== 0) for (let at = 0; at < size; at++) into[at]! -= bendA * +(a[at] !== pointA);
      continue;
    }
    // Two traits a pass halve the reads and writes of the sums. A lone one is paired with itself at no weight.
    const paired = +(trait + 1 < traits.length && traits[trait + 1]!.role !== 'option');
    trait += paired;
    const b = readings[trait]!;
    const bendB = paired * bends[row + trait]!;
    const slopeB = paired * slopes[row + trait]!;
    const pointB = points[row + trait]!;
    for (let at = 0; at < size; at++) {
      const x = a[at]!;
      const y = b[at]!;
      into[at]! += slopeA * x - bendA * Math.abs(x - pointA) + (slopeB * y - bendB * Math.abs(y - pointB));
    }
  }
}

/** For each product, a shopper who wants just that one. Their utility is minus the weighted distance from it. */
export function admirersOf(traits: readonly Trait[], weights: readonly number[], readings: Readings): Crowd {
  const size = readings[0]?.length ?? 0;
  const bends = new Float64Array(size * traits.length);
  const points = new Float64Array(bends.length);
  for (let cell = 0; cell < bends.length; cell++) {
    const trait = cell % traits.length;
    bends[cell] = weights[trait]!;
    points[cell] = readings[trait]![(cell - trait) / traits.length]!;
  }
  return { size, traits, slopes: new Float64Array(bends.length), bends, points };
}
