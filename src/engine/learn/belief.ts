// The posterior over which product is the shopper's best, as a mixture of the two models.
import { has } from '../model/bitset';
import { scaled, tabulate } from '../rank/vectors';
import type { Inquiry } from './inquiry';
import { sumOver } from './candidates';
import { bestOf, resample } from './sampling';
import { RECALLED_REACTIONS, seekerPrior } from './target-prior';
import { resemblances, seekerLifts } from './target-model';
import { read, type Readings } from './dimensions';
import { vote } from './utility-model';

export interface Belief {
  /** Per candidate, the chance that it is the best one. */
  chances: Float64Array;
  /** In proportion to the same for all the products that it stands for, and to that under the seeker model alone. */
  masses: Float64Array;
  sought: Float64Array;
}

const VOTERS = 128;
const NOMINEES = 40;
const SEEKING_IN_CONFLICT = 0.15;
/** Each further reaction that has not found the product lets the leash out by this share. */
const LEASH_GROWTH = 0.12;
/** How many of the catalog's most appealing products show what a shopper's needs make them forgo. */
const STARS = 40;

function seekerChances(inquiry: Inquiry, readings: Readings): Float64Array {
  const { tuning, preferences, likeness, pool } = inquiry;
  const start = seekerPrior(inquiry);
  const chances = start.slice();
  const reactions = preferences.reactions.slice(-RECALLED_REACTIONS);

  for (const reaction of reactions) {
    const lifts = seekerLifts(tuning, likeness, reaction, readings, chances.length);
    const afresh = tuning.fickleness * sumOver(pool, chances);
    for (let at = 0; at < chances.length; at++) {
      chances[at] = lifts[at]! * ((1 - tuning.fickleness) * chances[at]! + afresh * start[at]!);
    }
  }
  return chances;
}

function weigherChances(
  inquiry: Inquiry,
  voters: ReadonlyMap<number, number>,
  seekers: Float64Array,
): Float64Array {
  const { prior, matching, crowd, pool, utilities, shortfalls } = inquiry;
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
  const votes = vote(crowd, voters, {
    readings: read(prior.traits, products),
    size: products.length,
    allowed: nominees.length,
    shortfalls: tabulate(nominees.length, (at) => shortfalls[nominees[at]!]!),
  });
  const chances = new Float64Array(slots.length);
  nominees.forEach((slot, at) => (chances[slot] = votes[at]!));
  return chances;
}

/** A shopper whose needs no product meets is hardly after a particular one. */
export function seekingShare({ matching, preferences }: Inquiry): number {
  return matching.conflict && preferences.reactions.length === 0 ? SEEKING_IN_CONFLICT : 1;
}

export function infer(inquiry: Inquiry): Belief {
  const { tuning, prior, preferences, crowd, likeness, pool, lifts } = inquiry;
  const { reactions, anchor } = preferences;
  const readings = reactions.length > 0 ? read(prior.traits, pool.products) : [];
  const fits = preferences.fits ?? new Float64Array(crowd.size).fill(1);
  const voters = resample(fits, VOTERS);
  const seekers = seekerChances(inquiry, readings);
  const weighers = weigherChances(inquiry, voters, seekers);
  const seekerOdds = (1 - tuning.weighers) * seekingShare(inquiry);
  // Both models are judged on the same reactions.
  const weigherOdds = reactions
    .slice(-RECALLED_REACTIONS)
    .reduce((odds, { evidence }) => odds * evidence!, tuning.weighers);

  const passedOver = new Map<number, number>();
  for (const { shown } of reactions) {
    for (const product of shown) passedOver.set(product, (passedOver.get(product) ?? 1) * tuning.passedOver);
  }

  const alike =
    anchor === undefined
      ? undefined
      : resemblances(
          tuning.leash * (1 + LEASH_GROWTH * (reactions.length - 1)),
          likeness,
          anchor,
          readings,
          seekers.length,
        );
  const [chances, masses, sought] = [seekers.slice(), seekers.slice(), seekers.slice()];
  let total = 0;
  for (let at = 0; at < chances.length; at++) {
    const product = pool.products[at]!;
    const discount = (lifts.get(product) ?? 1) * (passedOver.get(product) ?? 1) * (alike?.[at] ?? 1);
    const seeking = seekerOdds * seekers[at]!;
    const weighing = weigherOdds * weighers[at]!;
    chances[at] = discount * (seeking + weighing);
    total += masses[at] = discount * (seeking * pool.shares[at]! + weighing);
    sought[at]! *= discount * pool.shares[at]!;
  }
  return { chances: scaled(chances, 1 / (total || 1)), masses, sought };
}
