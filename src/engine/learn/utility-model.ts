// The first model: the shopper is one of the functions, and picks what has the most utility, give or take.
import { scaled, sum } from '../rank/vectors';
import type { Reaction } from '../model/preferences';
import { evaluate, type UtilityFunctions } from './utility-functions';
import { critiqueLikelihood, pickLikelihood, preferredFirst, wantedWay } from './evidence';
import { gapTo, coordinatesOf, type Coordinates, dimensionIndex } from './dimensions';
import type { LearnerTuning } from '../model/tuning';

/** A lead in utility of this much makes a product e times as likely to be picked. */
const PICK_NOISE = 0.025;

/** The utility that a shopper would gain if the first product were ideal on one dimension. */
function regret(
  functions: UtilityFunctions,
  shopper: number,
  dimension: number,
  screen: Coordinates,
): number {
  const cell = shopper * functions.dimensions.length + dimension;
  const coordinate = screen[dimension]![0]!;
  const point = functions.points[cell]!;
  const missing = functions.bends[cell]! * gapTo(functions.dimensions[dimension]!, coordinate, point);
  if (functions.dimensions[dimension]!.role !== 'directed') return missing;
  return functions.slopes[cell]! * (1 - coordinate) - functions.bends[cell]! * (1 - point) + missing;
}

/**
 * Bayes' rule: how well each shopper of the functions explains the visit, given how well they did before. The
 * earlier likelihoods are scaled to a mean of 1, so the new mean says how well the functions explains this reaction.
 */
export function updateLikelihoods(
  tuning: LearnerTuning,
  functions: UtilityFunctions,
  before: Float64Array | undefined,
  reaction: Reaction,
): Float64Array {
  const { dimensions, size, points } = functions;
  const { preferred } = reaction;
  const products = preferredFirst(reaction);
  const screen = coordinatesOf(dimensions, products);
  const critiques = reaction.critiques.map((critique) => {
    const dimension = dimensionIndex(dimensions, critique.attribute);
    return { dimension, way: wantedWay(dimensions[dimension]!, critique) };
  });
  const mean = before ? sum(before) / size : 1;
  const utilities = new Float64Array(products.length);
  const likelihoods = new Float64Array(size);

  for (let shopper = 0; shopper < size; shopper++) {
    evaluate(functions, shopper, screen, utilities);
    let liked = 0;
    let all = 0;
    for (let at = 0; at < products.length; at++) {
      all += Math.exp((utilities[at]! - utilities[0]!) / PICK_NOISE);
      if (at < preferred.length) liked = all;
    }
    let lift = pickLikelihood(tuning, liked, all, preferred.length / products.length);

    for (const { dimension, way } of critiques) {
      let regrets = 0;
      for (let other = 0; other < dimensions.length; other++)
        regrets += regret(functions, shopper, other, screen) ** 2;
      const ideal =
        dimensions[dimension]!.role === 'directed'
          ? Infinity
          : points[shopper * dimensions.length + dimension]!;
      const agrees = way === 0 || Math.sign(ideal - screen[dimension]![0]!) === way;
      lift *= critiqueLikelihood(
        tuning,
        agrees ? regret(functions, shopper, dimension, screen) ** 2 : 0,
        regrets,
        dimensions.length,
      );
    }
    likelihoods[shopper] =
      lift * ((1 - tuning.changeOfMind) * ((before?.[shopper] ?? 1) / mean) + tuning.changeOfMind);
  }
  return likelihoods;
}

/** The products that shoppers vote on. The first `allowed` can be shown, and the rest miss the needs. */
export interface Ballot {
  coordinates: Coordinates;
  size: number;
  allowed: number;
  /** Per allowed product, how far it is from the needs. */
  shortfalls: Float64Array;
}

/** Our functions is only like the real shopper, so products this close to a favourite share its vote. */
const VOTE_BLUR = 0.008;
/** So many blurs behind, a share is too small to count. */
const VOTE_REACH = 6;
/** Needs tend to describe the product that the shopper would like best anyway. */
const SACRIFICE_SCALE = 0.02;
const SACRIFICE_FLOOR = 0.1;
/** Utility lost per unit of weighted gap from a need. */
const UTILITY_PER_GAP = 0.04;

/** Per allowed product, the chance that it is the favourite of a shopper drawn from `voters`. */
export function vote(
  functions: UtilityFunctions,
  voters: ReadonlyMap<number, number>,
  ballot: Ballot,
): Float64Array {
  const { coordinates, size, allowed, shortfalls } = ballot;
  const utilities = new Float64Array(size);
  const votes = new Float64Array(allowed);
  const near = new Int32Array(allowed);
  let cast = 0;
  for (const [shopper, share] of voters) {
    evaluate(functions, shopper, coordinates, utilities);
    let best = -Infinity;
    let sacrifice = 0;
    for (let at = 0; at < allowed; at++) {
      const utility = (utilities[at]! -= UTILITY_PER_GAP * shortfalls[at]!);
      if (utility > best) best = utility;
    }
    for (let at = allowed; at < size; at++) sacrifice = Math.max(sacrifice, utilities[at]! - best);
    let sharing = 0;
    let all = 0;
    for (let at = 0, bar = best - VOTE_REACH * VOTE_BLUR; at < allowed; at++) {
      if (utilities[at]! < bar) continue;
      all += utilities[at] = Math.exp((utilities[at]! - best) / VOTE_BLUR);
      near[sharing++] = at;
    }
    const weight = share * (SACRIFICE_FLOOR + Math.exp(-sacrifice / SACRIFICE_SCALE));
    for (let at = 0; at < sharing; at++) votes[near[at]!]! += (weight / all) * utilities[near[at]!]!;
    cast += weight;
  }
  return scaled(votes, 1 / cast);
}
