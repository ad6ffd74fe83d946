// The prior over shoppers who weigh attributes: a seeded sample of weights, "enough" levels and favourites.
import { randomLcg, randomLogNormal } from 'd3-random';
import { type Preferences, weightOf } from '../model/preferences';
import { levelAtShare } from '../model/levels';
import type { Crowd } from './utility-functions';
import type { Trait } from './dimensions';

/** One row of traits per shopper. */
export interface Tastes {
  size: number;
  traits: readonly Trait[];
  /** How much more or less than usual each trait matters. */
  leanings: Float64Array;
  /** The "enough" level of a virtue, the ideal size, or the favourite option. */
  points: Float64Array;
}

const SHOPPERS = 1500;
const SEED = 0.42;
const LEANING_SPREAD = 0.65;
const HAS_FAVOURITE = 0.4;
const LEAST_ENOUGH = 0.35;
const LEAST_ENOUGH_SAVING = 0.65;
const ENOUGH_RANGE = 0.8;
/** The share of a virtue's worth that keeps growing past "enough". */
const BEYOND_ENOUGH = 0.15;
/** One step of a weight that the shopper sets. It multiplies, because "matters most" is far above "a bit". */
const WEIGHT_STEP = 2.1;
/** Price stands alone against all the other attributes, and a size can miss on either side. */
const MONEY_HEFT = 2.6;
const SIZE_HEFT = 1.6;

export function sampleTastes(traits: readonly Trait[]): Tastes {
  const random = randomLcg(SEED);
  const lean = randomLogNormal.source(random)(0, LEANING_SPREAD);
  const leanings = new Float64Array(SHOPPERS * traits.length);
  const points = new Float64Array(leanings.length);
  for (let cell = 0; cell < leanings.length; cell++) {
    const { scale, role, readings } = traits[cell % traits.length]!;
    const { attribute, totals } = scale;
    const least = attribute.style === 'money' ? LEAST_ENOUGH_SAVING : LEAST_ENOUGH;
    leanings[cell] = role === 'option' && random() > HAS_FAVOURITE ? 0 : lean();
    points[cell] =
      role === 'virtue'
        ? Math.min(least + ENOUGH_RANGE * random(), 1)
        : readings[levelAtShare(totals, random())]!;
  }
  return { size: SHOPPERS, traits, leanings, points };
}

function usualWeight({ scale, role, prominence }: Trait): number {
  return (
    prominence ** 0.7 * (scale.attribute.style === 'money' ? MONEY_HEFT : role === 'size' ? SIZE_HEFT : 1)
  );
}

/** The leaning that the shopper has laid down, by setting a weight or by dismissing what we inferred. */
export function statedLeaning(preferences: Preferences, { scale, role }: Trait): number | undefined {
  const { key, importance } = scale.attribute;
  if (preferences.weighed.has(key)) return WEIGHT_STEP ** (weightOf(preferences, scale) - importance);
  return preferences.dismissed.has(key) ? +(role === 'virtue') : undefined;
}

/** The tastes as utility functions whose weights add up to 1. What the shopper stated overrides the sample. */
export function toCrowd(
  { size, traits, leanings, points: sampled }: Tastes,
  preferences: Preferences,
): Crowd {
  const usual = traits.map(usualWeight);
  const stated = traits.map((trait) => statedLeaning(preferences, trait));
  const slopes = new Float64Array(leanings.length);
  const bends = new Float64Array(leanings.length);
  const points = sampled.slice();
  for (let row = 0; row < leanings.length; row += traits.length) {
    let total = Number.EPSILON;
    for (let trait = 0; trait < traits.length; trait++) {
      total += bends[row + trait] = usual[trait]! * (stated[trait] ?? leanings[row + trait]!);
    }
    for (let trait = 0, cell = row; trait < traits.length; trait++, cell++) {
      const weight = (bends[cell]! /= total);
      if (traits[trait]!.role !== 'virtue') continue;
      // Whoever raises a weight is not content early.
      if ((stated[trait] ?? 0) > 1) points[cell] = 1;
      bends[cell] = (weight * (1 - BEYOND_ENOUGH)) / points[cell]! / 2;
      slopes[cell] = bends[cell]! + weight * BEYOND_ENOUGH;
    }
  }
  return { size, traits, slopes, bends, points };
}

/** `toCrowd`, worked out again only when the shopper has stated another weight. */
export function crowdsOf(tastes: Tastes): (preferences: Preferences) => Crowd {
  let last: { key: string; crowd: Crowd } | undefined;
  return (preferences) => {
    const key = tastes.traits.map((trait) => statedLeaning(preferences, trait)).join();
    if (last?.key !== key) last = { key, crowd: toCrowd(tastes, preferences) };
    return last.crowd;
  };
}
