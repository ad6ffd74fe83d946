// The prior over shoppers who weigh attributes: a seeded sample of weights, "enough" levels and favourites.
import { randomLcg, randomLogNormal } from 'd3-random';
import { type Preferences, weightOf } from '../model/preferences';
import { levelAtShare } from '../model/levels';
import type { UtilityFunctions } from './utility-functions';
import type { Dimension } from './dimensions';

/** One row of dimensions per shopper. */
export interface SampledPreferences {
  size: number;
  dimensions: readonly Dimension[];
  /** How much more or less than usual each dimension matters. */
  weightFactors: Float64Array;
  /** The "enough" level of a directed, the ideal size, or the favourite option. */
  points: Float64Array;
}

const SHOPPERS = 1500;
const SEED = 0.42;
const LEANING_SPREAD = 0.65;
const HAS_FAVOURITE = 0.4;
const LEAST_ENOUGH = 0.35;
const LEAST_ENOUGH_SAVING = 0.65;
const ENOUGH_RANGE = 0.8;
/** The share of a directed's worth that keeps growing past "enough". */
const BEYOND_ENOUGH = 0.15;
/** One step of a weight that the shopper sets. It multiplies, because "matters most" is far above "a bit". */
const WEIGHT_STEP = 2.1;
/** Price stands alone against all the other attributes, and a size can miss on either side. */
const MONEY_HEFT = 2.6;
const SIZE_HEFT = 1.6;

export function samplePreferences(dimensions: readonly Dimension[]): SampledPreferences {
  const random = randomLcg(SEED);
  const lean = randomLogNormal.source(random)(0, LEANING_SPREAD);
  const weightFactors = new Float64Array(SHOPPERS * dimensions.length);
  const points = new Float64Array(weightFactors.length);
  for (let cell = 0; cell < weightFactors.length; cell++) {
    const { column, role, coordinates } = dimensions[cell % dimensions.length]!;
    const { attribute, totals } = column;
    const least = attribute.style === 'money' ? LEAST_ENOUGH_SAVING : LEAST_ENOUGH;
    weightFactors[cell] = role === 'option' && random() > HAS_FAVOURITE ? 0 : lean();
    points[cell] =
      role === 'directed'
        ? Math.min(least + ENOUGH_RANGE * random(), 1)
        : coordinates[levelAtShare(totals, random())]!;
  }
  return { size: SHOPPERS, dimensions, weightFactors, points };
}

function usualWeight({ column, role, prominence }: Dimension): number {
  return (
    prominence ** 0.7 *
    (column.attribute.style === 'money' ? MONEY_HEFT : role === 'idealPoint' ? SIZE_HEFT : 1)
  );
}

/** The weightFactor that the shopper has laid down, by setting a weight or by dismissing what we inferred. */
export function statedWeightFactor(
  preferences: Preferences,
  { column, role }: Dimension,
): number | undefined {
  const { key, importance } = column.attribute;
  if (preferences.weighed.has(key)) return WEIGHT_STEP ** (weightOf(preferences, column) - importance);
  return preferences.dismissed.has(key) ? +(role === 'directed') : undefined;
}

/** The sample as utility functions whose weights add up to 1. What the shopper stated overrides the sample. */
export function toUtilityFunctions(
  { size, dimensions, weightFactors, points: sampled }: SampledPreferences,
  preferences: Preferences,
): UtilityFunctions {
  const usual = dimensions.map(usualWeight);
  const stated = dimensions.map((dimension) => statedWeightFactor(preferences, dimension));
  const slopes = new Float64Array(weightFactors.length);
  const bends = new Float64Array(weightFactors.length);
  const points = sampled.slice();
  for (let row = 0; row < weightFactors.length; row += dimensions.length) {
    let total = Number.EPSILON;
    for (let dimension = 0; dimension < dimensions.length; dimension++) {
      total += bends[row + dimension] =
        usual[dimension]! * (stated[dimension] ?? weightFactors[row + dimension]!);
    }
    for (let dimension = 0, cell = row; dimension < dimensions.length; dimension++, cell++) {
      const weight = (bends[cell]! /= total);
      if (dimensions[dimension]!.role !== 'directed') continue;
      // Whoever raises a weight is not content early.
      if ((stated[dimension] ?? 0) > 1) points[cell] = 1;
      bends[cell] = (weight * (1 - BEYOND_ENOUGH)) / points[cell]! / 2;
      slopes[cell] = bends[cell]! + weight * BEYOND_ENOUGH;
    }
  }
  return { size, dimensions, slopes, bends, points };
}

/** `toUtilityFunctions`, worked out again only when the shopper has stated another weight. */
export function utilityFunctionCache(
  sample: SampledPreferences,
): (preferences: Preferences) => UtilityFunctions {
  let last: { key: string; functions: UtilityFunctions } | undefined;
  return (preferences) => {
    const key = sample.dimensions.map((dimension) => statedWeightFactor(preferences, dimension)).join();
    if (last?.key !== key) last = { key, functions: toUtilityFunctions(sample, preferences) };
    return last.functions;
  };
}
