// The second model: the shopper is after one particular product, and picks what is most like it.
import { tabulate } from '../rank/vectors';
import type { Preferences, Reaction } from '../model/preferences';
import { closenessTo, evaluate } from './utility-functions';
import { critiqueLikelihood, pickLikelihood, preferredFirst, wantedWay } from './evidence';
import { statedWeightFactor } from './sampled-preferences';
import { gapTo, coordinatesOf, type Coordinates, type Dimension, dimensionIndex } from './dimensions';
import type { LearnerTuning } from '../model/tuning';

/** How alike two products are: a weight per dimension. The weights add up to 1. */
export interface Likeness {
  dimensions: readonly Dimension[];
  weights: readonly number[];
}

/** Two options are all or nothing apart, which would swamp the numbers. */
const OPTION_HEFT = 0.22;
const MONEY_HEFT = 1.6;
/** Each critique of an attribute suggests that it counts for this much more. */
const CRITIQUED_HEFT = 0.3;
/** Distances below this feel much the same. */
const NEARNESS = 0.06;

function sixthPower(x: number): number {
  const cube = x * x * x;
  return cube * cube;
}

export function likenessFor(dimensions: readonly Dimension[], preferences: Preferences): Likeness {
  const weights = dimensions.map((dimension) => {
    const { key, style } = dimension.column.attribute;
    const heft = dimension.role === 'option' ? OPTION_HEFT : style === 'money' ? MONEY_HEFT : 1;
    const stated = preferences.dismissed.has(key) ? 0 : (statedWeightFactor(preferences, dimension) ?? 1);
    // Whoever raises a directed's weight wants more of it, and not more of the same.
    const weightFactor = dimension.role === 'directed' ? Math.min(stated, 1 / stated) : stated;
    const complaints = preferences.reactions.filter(({ critiques }) =>
      critiques.some(({ attribute }) => attribute === key),
    );
    return dimension.prominence * heft * Math.sqrt(weightFactor) * (1 + CRITIQUED_HEFT * complaints.length);
  });
  const total = weights.reduce((sum, weight) => sum + weight, Number.EPSILON);
  return { dimensions, weights: weights.map((weight) => weight / total) };
}

/** Per candidate, from 1 where it is much like the anchor down to 0 far past the likenessRadius. */
export function resemblances(
  likenessRadius: number,
  { dimensions, weights }: Likeness,
  anchor: number,
  candidates: Coordinates,
  size: number,
): Float64Array {
  const closeness = new Float64Array(size);
  evaluate(closenessTo(dimensions, weights, coordinatesOf(dimensions, [anchor])), 0, candidates, closeness);
  return tabulate(size, (at) => 1 / (1 + sixthPower(closeness[at]! / likenessRadius)));
}

/** Per candidate, how much likelier than blind chance a reaction is from a shopper who is after it. */
export function targetLikelihoods(
  tuning: LearnerTuning,
  { dimensions, weights }: Likeness,
  reaction: Reaction,
  candidates: Coordinates,
  size: number,
): Float64Array {
  const products = preferredFirst(reaction);
  const screen = coordinatesOf(dimensions, products);
  // Distance is symmetric, so each shown product can evaluate all the candidates in one run.
  const closenessFunctions = closenessTo(dimensions, weights, screen);
  const closeness = new Float64Array(size);
  const all = new Float64Array(size);
  const lifts = new Float64Array(size);
  for (let shown = 0; shown < products.length; shown++) {
    evaluate(closenessFunctions, shown, candidates, closeness);
    for (let at = 0; at < size; at++) {
      // A power and not an exponential: we do not know the shopper's weights, so errors grow with distance.
      all[at]! += 1 / sixthPower(NEARNESS - closeness[at]!);
    }
    if (shown === reaction.preferred.length - 1) lifts.set(all);
  }
  const blind = reaction.preferred.length / products.length;
  for (let at = 0; at < size; at++) lifts[at] = pickLikelihood(tuning, lifts[at]!, all[at]!, blind);
  if (reaction.critiques.length === 0) return lifts;

  evaluate(closenessFunctions, 0, candidates, closeness);
  for (const critique of reaction.critiques) {
    const dimension = dimensionIndex(dimensions, critique.attribute);
    const way = wantedWay(dimensions[dimension]!, critique);
    const [from, coordinates] = [screen[dimension]![0]!, candidates[dimension]!];
    for (let at = 0; at < size; at++) {
      const coordinate = coordinates[at]!;
      const own =
        (coordinate - from) * way < 0
          ? 0
          : weights[dimension]! * gapTo(dimensions[dimension]!, coordinate, from);
      lifts[at]! *= critiqueLikelihood(tuning, own, -closeness[at]!, dimensions.length);
    }
  }
  return lifts;
}
