// The first model: the shopper is one of the crowd, and picks what has the most utility, give or take.
import { scaled, sum } from '../rank/vectors';
import type { Reaction } from '../model/preferences';
import { appraise, type Crowd } from './utility-functions';
import { critiqueLift, pickLift, preferredFirst, wantedWay } from './evidence';
import { gapTo, read, type Readings, traitIndex } from './dimensions';
import type { Tuning } from '../model/tuning';

/** A lead in utility of this much makes a product e times as likely to be picked. */
const PICK_NOISE = 0.025;

/** The utility that a shopper would gain if the first product were ideal on one trait. */
function regret(crowd: Crowd, shopper: number, trait: number, screen: Readings): number {
  const cell = shopper * crowd.traits.length + trait;
  const reading = screen[trait]![0]!;
  const point = crowd.points[cell]!;
  const missing = crowd.bends[cell]! * gapTo(crowd.traits[trait]!, reading, point);
  if (crowd.traits[trait]!.role !== 'virtue') return missing;
  return crowd.slopes[cell]! * (1 - reading) - crowd.bends[cell]! * (1 - point) + missing;
}

/**
 * Bayes' rule: how well each shopper of the crowd explains the visit, given how well they did before. The
 * earlier fits are scaled to a mean of 1, so the new mean says how well the crowd explains this reaction.
 */
export function updateFits(
  tuning: Tuning,
  crowd: Crowd,
  before: Float64Array | undefined,
  reaction: Reaction,
): Float64Array {
  const { traits, size, points } = crowd;
  const { preferred } = reaction;
  const products = preferredFirst(reaction);
  const screen = read(traits, products);
  const critiques = reaction.critiques.map((critique) => {
    const trait = traitIndex(traits, critique.attribute);
    return { trait, way: wantedWay(traits[trait]!, critique) };
  });
  const mean = before ? sum(before) / size : 1;
  const utilities = new Float64Array(products.length);
  const fits = new Float64Array(size);

  for (let shopper = 0; shopper < size; shopper++) {
    appraise(crowd, shopper, screen, utilities);
    let liked = 0;
    let all = 0;
    for (let at = 0; at < products.length; at++) {
      all += Math.exp((utilities[at]! - utilities[0]!) / PICK_NOISE);
      if (at < preferred.length) liked = all;
    }
    let lift = pickLift(tuning, liked, all, preferred.length / products.length);

    for (const { trait, way } of critiques) {
      let regrets = 0;
      for (let other = 0; other < traits.length; other++)
        regrets += regret(crowd, shopper, other, screen) ** 2;
      const ideal = traits[trait]!.role === 'virtue' ? Infinity : points[shopper * traits.length + trait]!;
      const agrees = way === 0 || Math.sign(ideal - screen[trait]![0]!) === way;
      lift *= critiqueLift(
        tuning,
        agrees ? regret(crowd, shopper, trait, screen) ** 2 : 0,
        regrets,
        traits.length,
      );
    }
    fits[shopper] = lift * ((1 - tuning.fickleness) * ((before?.[shopper] ?? 1) / mean) + tuning.fickleness);
  }
  return fits;
}

/** The products that shoppers vote on. The first `allowed` can be shown, and the rest miss the needs. */
export interface Ballot {
  readings: Readings;
  size: number;
  allowed: number;
  /** Per allowed product, how far it is from the needs. */
  shortfalls: Float64Array;
}

/** Our crowd is only like the real shopper, so products this close to a favourite share its vote. */
const VOTE_BLUR = 0.008;
/** So many blurs behind, a share is too small to count. */
const VOTE_REACH = 6;
/** Needs tend to describe the product that the shopper would like best anyway. */
const SACRIFICE_SCALE = 0.02;
const SACRIFICE_FLOOR = 0.1;
/** Utility lost per unit of weighted gap from a need. */
const UTILITY_PER_GAP = 0.04;

/** Per allowed product, the chance that it is the favourite of a shopper drawn from `voters`. */
export function vote(crowd: Crowd, voters: ReadonlyMap<number, number>, ballot: Ballot): Float64Array {
  const { readings, size, allowed, shortfalls } = ballot;
  const utilities = new Float64Array(size);
  const votes = new Float64Array(allowed);
  const near = new Int32Array(allowed);
  let cast = 0;
  for (const [shopper, share] of voters) {
    appraise(crowd, shopper, readings, utilities);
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
