// The posterior over which product is the shopper's best, as a mixture of the two models.
import { has } from '../model/bitset';
import { scaled, tabulate } from '../rank/vectors';
import type { LearnerInput } from './input';
import { sumOver } from './candidates';
import { bestOf, resample } from './sampling';
import { RECALLED_REACTIONS, targetPrior } from './target-prior';
import { resemblances, targetLikelihoods } from './target-model';
import { coordinatesOf, type Coordinates } from './dimensions';
import { vote } from './utility-model';

export interface Belief {
  /** Per candidate, the chance that it is the best one. */
  chances: Float64Array;
  /** In proportion to the same for all the products that it stands for, and to that under the seeker model alone. */
  masses: Float64Array;
  targetMasses: Float64Array;
}

const VOTERS = 128;
const NOMINEES = 40;
const SEEKING_IN_CONFLICT = 0.15;
/** Each further reaction that has not found the product lets the likenessRadius out by this share. */
const LEASH_GROWTH = 0.12;
/** How many of the catalog's most appealing products show what a shopper's needs make them forgo. */
const STARS = 40;

function targetChances(input: LearnerInput, coordinates: Coordinates): Float64Array {
  const { tuning, preferences, likeness, pool } = input;
  const start = targetPrior(input);
  const chances = start.slice();
  const reactions = preferences.reactions.slice(-RECALLED_REACTIONS);

  for (const reaction of reactions) {
    const lifts = targetLikelihoods(tuning, likeness, reaction, coordinates, chances.length);
    const afresh = tuning.changeOfMind * sumOver(pool, chances);
    for (let at = 0; at < chances.length; at++) {
      chances[at] = lifts[at]! * ((1 - tuning.changeOfMind) * chances[at]! + afresh * start[at]!);
    }
  }
  return chances;
}

function utilityChances(
  input: LearnerInput,
  voters: ReadonlyMap<number, number>,
  seekers: Float64Array,
): Float64Array {
  const { prior, matching, functions, pool, utilities, shortfalls } = input;
  const slots = [...pool.products.keys()];
  const nominees = [
    ...new Set([
      ...slots.slice(0, pool.appealing),
      ...bestOf(slots, utilities, NOMINEES),
      ...bestOf(slots, seekers, NOMINEES),
    ]),
  ];

  const forgone = prior.byAppeal.subarray(0, STARS).filter((product) => !has(matching.allowed, product));
  const products = [...nominees.map((at) => pool.products[at]!), ...forgone];
  const votes = vote(functions, voters, {
    coordinates: coordinatesOf(prior.dimensions, products),
    size: products.length,
    allowed: nominees.length,
    shortfalls: tabulate(nominees.length, (at) => shortfalls[nominees[at]!]!),
  });
  const chances = new Float64Array(slots.length);
  nominees.forEach((slot, at) => (chances[slot] = votes[at]!));
  return chances;
}

/** A shopper whose needs no product meets is hardly after a particular one. */
export function targetShare({ matching, preferences }: LearnerInput): number {
  return matching.conflict && preferences.reactions.length === 0 ? SEEKING_IN_CONFLICT : 1;
}

export function infer(input: LearnerInput): Belief {
  const { tuning, prior, preferences, functions, likeness, pool, lifts } = input;
  const { reactions, anchor } = preferences;
  const coordinates = reactions.length > 0 ? coordinatesOf(prior.dimensions, pool.products) : [];
  const likelihoods = preferences.likelihoods ?? new Float64Array(functions.size).fill(1);
  const voters = resample(likelihoods, VOTERS);
  const seekers = targetChances(input, coordinates);
  const utilityModel = utilityChances(input, voters, seekers);
  const targetOdds = (1 - tuning.utilityModel) * targetShare(input);
  // Both models are judged on the same reactions.
  const utilityOdds = reactions
    .slice(-RECALLED_REACTIONS)
    .reduce((odds, { evidence }) => odds * evidence!, tuning.utilityModel);

  const passedOver = new Map<number, number>();
  for (const { shown } of reactions) {
    for (const product of shown) passedOver.set(product, (passedOver.get(product) ?? 1) * tuning.passedOver);
  }

  const alike =
    anchor === undefined
      ? undefined
      : resemblances(
          tuning.likenessRadius * (1 + LEASH_GROWTH * (reactions.length - 1)),
          likeness,
          anchor,
          coordinates,
          seekers.length,
        );
  const [chances, masses, targetMasses] = [seekers.slice(), seekers.slice(), seekers.slice()];
  let total = 0;
  for (let at = 0; at < chances.length; at++) {
    const product = pool.products[at]!;
    const discount = (lifts.get(product) ?? 1) * (passedOver.get(product) ?? 1) * (alike?.[at] ?? 1);
    const seeking = targetOdds * seekers[at]!;
    const weighing = utilityOdds * utilityModel[at]!;
    chances[at] = discount * (seeking + weighing);
    total += masses[at] = discount * (seeking * pool.shares[at]! + weighing);
    targetMasses[at]! *= discount * pool.shares[at]!;
  }
  return { chances: scaled(chances, 1 / (total || 1)), masses, targetMasses };
}
