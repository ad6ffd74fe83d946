// How far to trust a model is decided by trails that it has not seen.
import type { Lifts } from '../ranking/lifts';
import { MAX_INFLUENCE } from '../format/model';
import type { PositionBias } from './position-bias';
import type { Vote } from './votes';

const STEPS = 8;
const FEWEST_TRAILS = 5;
/** The mean gain must stand this many standard errors above nothing. Several influences get a try, hence 3. */
const CONFIDENCE = 3;

/** For any influence, how much better than places alone it predicts a vote, as a weighted log-likelihood ratio. */
function gainOn(vote: Vote, liftsAfter: Lifts, bias: PositionBias): (influence: number) => number {
  const known = liftsAfter(vote.anchor, vote.critiques);
  const lifts = vote.shown.map((product) => known.get(product) ?? 1);
  const mass = (influence: number): number =>
    lifts.reduce((sum, lift, place) => sum + (bias[place] ?? 0) * lift ** influence, 0);
  return (influence) => vote.worth * Math.log((lifts[vote.place]! ** influence * mass(0)) / mass(influence));
}

/** The influence that best predicts the votes of held-out trails, or 0 if none beats chance. */
export function chooseInfluence(heldOut: readonly Vote[][], lifts: Lifts, bias: PositionBias): number {
  if (heldOut.length < FEWEST_TRAILS) return 0;
  const trails = heldOut.map((votes) => votes.map((vote) => gainOn(vote, lifts, bias)));
  let best = { influence: 0, mean: 0 };
  for (let step = 1; step <= STEPS; step++) {
    const influence = (MAX_INFLUENCE * step) / STEPS;
    const gains = trails.map((votes) => votes.reduce((sum, gain) => sum + gain(influence), 0));
    const mean = gains.reduce((sum, gain) => sum + gain) / gains.length;
    const variance = gains.reduce((sum, gain) => sum + (gain - mean) ** 2, 0) / (gains.length - 1);
    if (mean > best.mean && mean > CONFIDENCE * Math.sqrt(variance / gains.length))
      best = { influence, mean };
  }
  return best.influence;
}
