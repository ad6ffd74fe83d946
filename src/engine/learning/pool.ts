import { add, type Bitset, blank, count, has, indicesOf } from '../bitset';
import { type Criterion, utilities } from '../utility';
import type { Prior } from './prior';
import { bestOf, strideFor } from './sampling';

/** The candidates that the belief is worked out for. Their number does not grow with the catalog. */
export interface Pool {
  products: Uint32Array;
  /** Per candidate, how many products it stands for. */
  shares: Float64Array;
  /** The first this many are the likeliest favourites of shoppers who weigh attributes. */
  appealing: number;
}

export interface Search {
  allowed: Bitset;
  /** Formula 1, less the costs of missed needs. */
  criteria: readonly Criterion[];
  /** Products with outside evidence. */
  lifted: Iterable<number>;
}

const APPEALING = 200;
const SENSIBLE = 1100;
const SAMPLED = 400;
/** Up to this many products are scored one by one. More are first narrowed down by neighbourhood. */
const SCORED = 5000;
const NEIGHBOURHOODS = 2000;

/** Scores one allowed product of each neighbourhood, and gathers the best neighbourhoods. */
function promising({ byLikeness }: Prior, { allowed, criteria }: Search, size: number): ArrayLike<number> {
  if (size <= SCORED) return indicesOf(allowed);
  const width = strideFor(byLikeness.length, NEIGHBOURHOODS);
  const starts: number[] = [];
  for (let at = 0; at < byLikeness.length; at++) {
    if (!has(allowed, byLikeness[at]!)) continue;
    starts.push(at);
    at += width - 1;
  }
  const scores = utilities(
    criteria,
    starts.map((at) => byLikeness[at]!),
  );
  const products: number[] = [];
  for (const start of bestOf(starts, scores, Math.ceil((starts.length * SCORED) / size))) {
    for (let at = start; at < Math.min(start + width, byLikeness.length); at++) {
      if (has(allowed, byLikeness[at]!)) products.push(byLikeness[at]!);
    }
  }
  return products;
}

/** The most appealing, those with outside evidence, the best by formula 1, and a sample for all the rest. */
export function poolOf(prior: Prior, search: Search): Pool {
  const { allowed, criteria, lifted } = search;
  const { byAppeal } = prior;
  const members: number[] = [];
  const size = count(allowed);
  const taken = blank(byAppeal.length);
  const admit = (product: number): void => {
    if (has(taken, product) || !has(allowed, product)) return;
    add(taken, product);
    members.push(product);
  };

  for (let at = 0; at < byAppeal.length && members.length < APPEALING; at++) admit(byAppeal[at]!);
  for (const product of lifted) admit(product);
  const appealing = members.length;

  // In order of appeal, so that the order of the file's rows does not sway the draws.
  if (size <= SENSIBLE + SAMPLED) {
    for (const rank of new Uint32Array(
      indicesOf(allowed).map((product) => prior.appealRanks[product]!),
    ).sort())
      admit(byAppeal[rank]!);
  } else {
    const products = promising(prior, search, size);
    bestOf(products, utilities(criteria, products), SENSIBLE).forEach(admit);
  }
  const whole = members.length;
  const stride = strideFor(size, SAMPLED);
  indicesOf(allowed, stride).forEach(admit);
  const shares = new Float64Array(members.length).fill(1).fill(stride, whole);
  return { products: new Uint32Array(members), shares, appealing };
}

/** The sum of a per-candidate figure over all the products that the candidates stand for. */
export function sumOver({ shares }: Pool, figures: Float64Array): number {
  let sum = 0;
  for (let at = 0; at < figures.length; at++) sum += shares[at]! * figures[at]!;
  return sum;
}
