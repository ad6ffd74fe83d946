// The second model: the shopper is after one particular product, and picks what is most like it.
import { tabulate } from '../rank/vectors';
import type { Preferences, Reaction } from '../model/preferences';
import { admirersOf, appraise } from './utility-functions';
import { critiqueLift, pickLift, preferredFirst, wantedWay } from './evidence';
import { statedLeaning } from './sampled-preferences';
import { gapTo, read, type Readings, type Trait, traitIndex } from './dimensions';
import type { Tuning } from '../model/tuning';

/** How alike two products are: a weight per trait. The weights add up to 1. */
export interface Likeness {
  traits: readonly Trait[];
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

export function likenessFor(traits: readonly Trait[], preferences: Preferences): Likeness {
  const weights = traits.map((trait) => {
    const { key, style } = trait.scale.attribute;
    const heft = trait.role === 'option' ? OPTION_HEFT : style === 'money' ? MONEY_HEFT : 1;
    const stated = preferences.dismissed.has(key) ? 0 : (statedLeaning(preferences, trait) ?? 1);
    // Whoever raises a virtue's weight wants more of it, and not more of the same.
    const leaning = trait.role === 'virtue' ? Math.min(stated, 1 / stated) : stated;
    const complaints = preferences.reactions.filter(({ critiques }) =>
      critiques.some(({ attribute }) => attribute === key),
    );
    return trait.prominence * heft * Math.sqrt(leaning) * (1 + CRITIQUED_HEFT * complaints.length);
  });
  const total = weights.reduce((sum, weight) => sum + weight, Number.EPSILON);
  return { traits, weights: weights.map((weight) => weight / total) };
}

/** Per candidate, from 1 where it is much like the anchor down to 0 far past the leash. */
export function resemblances(
  leash: number,
  { traits, weights }: Likeness,
  anchor: number,
  candidates: Readings,
  size: number,
): Float64Array {
  const closeness = new Float64Array(size);
  appraise(admirersOf(traits, weights, read(traits, [anchor])), 0, candidates, closeness);
  return tabulate(size, (at) => 1 / (1 + sixthPower(closeness[at]! / leash)));
}

/** Per candidate, how much likelier than blind chance a reaction is from a shopper who is after it. */
export function seekerLifts(
  tuning: Tuning,
  { traits, weights }: Likeness,
  reaction: Reaction,
  candidates: Readings,
  size: number,
): Float64Array {
  const products = preferredFirst(reaction);
  const screen = read(traits, products);
  // Distance is symmetric, so each shown product can appraise all the candidates in one run.
  const admirers = admirersOf(traits, weights, screen);
  const closeness = new Float64Array(size);
  const all = new Float64Array(size);
  const lifts = new Float64Array(size);
  for (let shown = 0; shown < products.length; shown++) {
    appraise(admirers, shown, candidates, closeness);
    for (let at = 0; at < size; at++) {
      // A power and not an exponential: we do not know the shopper's weights, so errors grow with distance.
      all[at]! += 1 / sixthPower(NEARNESS - closeness[at]!);
    }
    if (shown === reaction.preferred.length - 1) lifts.set(all);
  }
  const blind = reaction.preferred.length / products.length;
  for (let at = 0; at < size; at++) lifts[at] = pickLift(tuning, lifts[at]!, all[at]!, blind);
  if (reaction.critiques.length === 0) return lifts;

  appraise(admirers, 0, candidates, closeness);
  for (const critique of reaction.critiques) {
    const trait = traitIndex(traits, critique.attribute);
    const way = wantedWay(traits[trait]!, critique);
    const [from, readings] = [screen[trait]![0]!, candidates[trait]!];
    for (let at = 0; at < size; at++) {
      const reading = readings[at]!;
      const own = (reading - from) * way < 0 ? 0 : weights[trait]! * gapTo(traits[trait]!, reading, from);
      lifts[at]! *= critiqueLift(tuning, own, -closeness[at]!, traits.length);
    }
  }
  return lifts;
}
