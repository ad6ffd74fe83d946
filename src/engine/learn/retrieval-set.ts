// Which products to put forward: those likely to be the best, and those near many that are. The second
// kind splits the belief, so that a pick among them says the most. The sum is submodular, so a greedy
// choice is near the best (Viappiani and Boutilier, 2010), and a gain that is out of date is an upper bound.
import { topScoring, type ScoredProduct } from '../rank/top-scoring';
import { type Belief, targetShare } from './belief';
import { closenessTo, evaluate } from './utility-functions';
import type { LearnerInput } from './input';
import { resample } from './sampling';
import { coordinatesOf } from './dimensions';

const CONTENDERS = 80;
const CONTENDERS_PER_MODEL = 8;
const SHORTLISTED_PER_MODEL = 6;
const LAST_RESORT = 1e-6;
/** Draws that stand for the belief. They come from the seeker model, whose doubt is what a pick must reduce. */
const WITNESSES = 64;
/** The distance at which a product is half as good a stand-in for another. */
const REACH = 0.2;

/** In the order of choice, each with what it adds to `top` and to those before it. */
export function chooseRetrievalSet(
  input: LearnerInput,
  { chances, targetMasses }: Belief,
  top: number,
  size: number,
  models: Uint32Array,
): ScoredProduct[] {
  const { tuning, likeness, pool } = input;
  const { dimensions, weights } = likeness;
  const drawn = resample(targetMasses, WITNESSES);
  const stakes = [...drawn.values()].map((share) => tuning.exploration * targetShare(input) * share);
  const targets = coordinatesOf(
    dimensions,
    [...drawn.keys()].map((at) => pool.products[at]!),
  );

  const likeliest = topScoring(pool.products, chances, {
    size: CONTENDERS,
    models,
    perModel: CONTENDERS_PER_MODEL,
  });
  const chanceOf = new Map(likeliest.map(({ product, score }) => [product, score]));
  for (const at of drawn.keys()) chanceOf.set(pool.products[at]!, chances[at]!);
  chanceOf.delete(top);
  const contenders = [top, ...chanceOf.keys()];

  const closenessFunctions = closenessTo(dimensions, weights, coordinatesOf(dimensions, contenders));
  const table = new Float64Array(contenders.length * stakes.length);
  const nearness = contenders.map((_, contender) => {
    const row = table.subarray(contender * stakes.length, (contender + 1) * stakes.length);
    evaluate(closenessFunctions, contender, targets, row);
    for (let at = 0; at < row.length; at++) row[at] = (stakes[at]! * REACH) / (REACH - row[at]!);
    return row;
  });

  const covered = nearness[0]!;
  const siblings = new Map<number, number>();
  const gainOf = (contender: number): number => {
    const row = nearness[contender]!;
    const crowding =
      (siblings.get(models[contenders[contender]!]!) ?? 0) >= SHORTLISTED_PER_MODEL ? LAST_RESORT : 1;
    let gain = chanceOf.get(contenders[contender]!)!;
    for (let at = 0; at < row.length; at++) if (row[at]! > covered[at]!) gain += row[at]! - covered[at]!;
    return gain * crowding;
  };
  const gains = contenders.map((_, contender) => (contender === 0 ? -1 : gainOf(contender)));
  const chosen: ScoredProduct[] = [];
  while (chosen.length < Math.min(size, chanceOf.size)) {
    let best = 0;
    for (let contender = 1; contender < gains.length; contender++)
      if (gains[contender]! > gains[best]!) best = contender;
    const bound = gains[best]!;
    gains[best] = gainOf(best);
    if (gains[best]! < bound) continue;
    chosen.push({ product: contenders[best]!, score: bound });
    gains[best] = -1;
    const model = models[contenders[best]!]!;
    siblings.set(model, (siblings.get(model) ?? 0) + 1);
    const row = nearness[best]!;
    for (let at = 0; at < row.length; at++) if (row[at]! > covered[at]!) covered[at] = row[at]!;
  }
  return chosen;
}
