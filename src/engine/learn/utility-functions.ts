import type { Coordinates, Dimension } from './dimensions';

/**
 * The utility functions of some possible shoppers, each a formula 1. Every value function is a line bent at one point,
 * slope × x − bend × |x − point|, which gives both "more is better, up to enough" and "nearer is better".
 * The arrays hold one row of dimensions per shopper.
 */
export interface UtilityFunctions {
  size: number;
  dimensions: readonly Dimension[];
  slopes: Float64Array;
  bends: Float64Array;
  points: Float64Array;
}

/** Writes one shopper's utility for each product of `coordinates`. Most of a cycle is spent here. */
export function evaluateUtility(
  functions: UtilityFunctions,
  shopper: number,
  coordinates: Coordinates,
  into: Float64Array,
): void {
  const { dimensions, slopes, bends, points } = functions;
  const size = into.length;
  const row = shopper * dimensions.length;
  for (let at = 0; at < size; at++) into[at] = 0;
  for (let dimension = 0; dimension < dimensions.length; dimension++) {
    const cell = row + dimension;
    const a = coordinates[dimension]!;
    const bendA = bends[cell]!;
    const slopeA = slopes[cell]!;
    const pointA = points[cell]!;
    if (dimensions[dimension]!.role === 'option') {
      if (bendA !== 0) for (let at = 0; at < size; at++) into[at]! -= bendA * +(a[at] !== pointA);
      continue;
    }
    // Two dimensions a pass halve the reads and writes of the sums. A lone one is paired with itself at no weight.
    const paired = +(dimension + 1 < dimensions.length && dimensions[dimension + 1]!.role !== 'option');
    dimension += paired;
    const b = coordinates[dimension]!;
    const bendB = paired * bends[row + dimension]!;
    const slopeB = paired * slopes[row + dimension]!;
    const pointB = points[row + dimension]!;
    for (let at = 0; at < size; at++) {
      const x = a[at]!;
      const y = b[at]!;
      into[at]! += slopeA * x - bendA * Math.abs(x - pointA) + (slopeB * y - bendB * Math.abs(y - pointB));
    }
  }
}

/** For each product, the utility function of a shopper who wants just that one: minus the weighted distance from it. */
export function closenessTo(
  dimensions: readonly Dimension[],
  weights: readonly number[],
  coordinates: Coordinates,
): UtilityFunctions {
  const size = coordinates[0]?.length ?? 0;
  const bends = new Float64Array(size * dimensions.length);
  const points = new Float64Array(bends.length);
  for (let cell = 0; cell < bends.length; cell++) {
    const dimension = cell % dimensions.length;
    bends[cell] = weights[dimension]!;
    points[cell] = coordinates[dimension]![(cell - dimension) / dimensions.length]!;
  }
  return { size, dimensions, slopes: new Float64Array(bends.length), bends, points };
}
