// Puts the belief into claims that a shopper can check, correct or dismiss.
import { needOn } from '../model/statements';
import type { Reaction } from '../model/preferences';
import { compareLevels } from '../model/levels';
import type { Lesson } from '../model/screen';
import { isGain } from '../model/terms';
import type { Belief } from './belief';
import type { LearnerInput } from './input';
import { resample } from './sampling';
import { RECALLED_REACTIONS } from './target-prior';
import { statedWeightFactor } from './sampled-preferences';
import type { Dimension } from './dimensions';

const MAX_LESSONS = 3;
const DRAWS = 60;
/** In standard deviations of a screen. A screen with next to no spread on an attribute says little about it. */
const CLEAR_GAIN = 1;
const CLEAR_LOSS = -0.2;
const STATED_STANDING = 1.5;
const LEAST_SPREAD = 0.03;
/** A minor attribute tends to ride along with a major one, so it needs stronger evidence. */
const PROMINENT = 2;
/** How sure we have to be of a claim, and how much surer than before the shopper reacted. */
const CONFIDENCE = 0.65;
const NEWS = 0.15;
/** One reaction can show a liking for something rare. None shows a liking for what most products have. */
const RARE = 0.3;
const COMMON = 0.5;
/** A price is "around" another within this factor. */
const PRICE_BAND = 1.3;

/** Critiquing the top product, or taking a tradeoff, says nothing about the rest of a product's values. */
function isChoice({ shown, preferred, critiques, terms }: Reaction): boolean {
  return terms.length === 0 && (critiques.length === 0 || preferred[0] !== shown[0]);
}

/** By how many standard deviations the preferred products beat their screen on a directed. */
function leadOverScreen({ column, coordinates }: Dimension, reaction: Reaction): number {
  const { shown, preferred, critiques, terms } = reaction;
  const listed = (products: readonly number[]): number[] =>
    products
      .map((product) => column.codes[product]!)
      .flatMap((code) => (code === column.unknown ? [] : coordinates[code]!));
  const mean = (values: readonly number[]): number =>
    values.reduce((sum, value) => sum + value, 0) / values.length;
  const [all, liked] = [listed(shown), listed(preferred)];
  const critique = critiques.find(({ attribute }) => attribute === column.attribute.key);
  if (critique) return critique.direction === column.attribute.better ? STATED_STANDING : 0;
  const term = terms.find(({ attribute }) => attribute === column.attribute.key);
  if (term) return isGain(term) ? STATED_STANDING : -STATED_STANDING;
  if (!isChoice(reaction) || liked.length === 0 || all.length === 0) return 0;
  const middle = mean(all);
  return (mean(liked) - middle) / (Math.sqrt(mean(all.map((value) => (value - middle) ** 2))) + LEAST_SPREAD);
}

/**
 * What the shopper's reactions gained, and what they gave up for it. It is read off the screens and not off
 * the functions, because after a few picks only a handful of the functions are left, with quirks of their own.
 */
function priority({ prior, preferences }: LearnerInput): Lesson[] {
  const reactions = preferences.reactions.slice(-RECALLED_REACTIONS);
  const ranked = prior.dimensions
    .filter(
      (dimension) =>
        dimension.role === 'directed' && statedWeightFactor(preferences, dimension) === undefined,
    )
    .map((dimension) => ({
      key: dimension.column.attribute.key,
      score:
        reactions.reduce((sum, reaction) => sum + leadOverScreen(dimension, reaction), 0) *
        Math.sqrt(Math.min(dimension.prominence / PROMINENT, 1) / reactions.length),
    }))
    .sort((a, b) => b.score - a.score);
  const [gained, givenUp] = [ranked[0], ranked.at(-1)];
  if (!gained || !givenUp || gained.score < CLEAR_GAIN || givenUp.score > CLEAR_LOSS) return [];
  return [{ kind: 'priority', attribute: gained.key, than: givenUp.key }];
}

/** The level of a dimension that the likely products gather at, if they do so more than the catalog at large. */
function liking(
  { pool, preferences }: LearnerInput,
  likely: ReadonlyMap<number, number>,
  { column, role }: Dimension,
): Lesson[] {
  const { attribute, codes, levels, unknown } = column;
  const isPrice = attribute.style === 'money';
  const isSettled = needOn(preferences, attribute.key) || preferences.dismissed.has(attribute.key);
  if (isSettled || (role === 'directed' && !isPrice)) return [];

  const isNear = (a: number, b: number): boolean => {
    if (a === unknown || b === unknown) return false;
    const ratio = (levels[a] as number) / (levels[b] as number);
    return isPrice ? ratio < PRICE_BAND && ratio > 1 / PRICE_BAND : compareLevels(column, a, b) === 0;
  };
  const draws = [...likely].map(([at, share]) => ({ code: codes[pool.products[at]!]!, share }));
  const shareNear = (code: number): number =>
    draws.reduce((sum, draw) => sum + +isNear(draw.code, code) * draw.share, 0);
  // A liking has to show in what the shopper preferred, or it would coordinatesOf as a guess.
  const choices = preferences.reactions.filter(isChoice);
  if (choices.length === 0) return [];
  const [code, earlier] = [-1, -2].map((back) => codes[choices.at(back)?.preferred[0] ?? -1]) as [
    number,
    number?,
  ];
  const now = shareNear(code);
  if (now < CONFIDENCE) return [];
  const before =
    column.totals.reduce((count, total, other) => count + total * +isNear(other, code), 0) / codes.length;
  const isTelling = before < RARE || (earlier !== undefined && isNear(earlier, code) && before < COMMON);
  if (!isTelling || now - before < NEWS) return [];
  const value = isPrice ? +(levels[code] as number).toPrecision(2) : levels[code]!;
  return [{ kind: role === 'option' ? 'favourite' : 'around', attribute: attribute.key, value }];
}

export function lessonsFrom(input: LearnerInput, belief: Belief): Lesson[] {
  if (input.preferences.reactions.length === 0) return [];
  const likely = resample(belief.masses, DRAWS);
  const likings = input.prior.dimensions.flatMap((dimension) => liking(input, likely, dimension));
  return [...priority(input), ...likings].slice(0, MAX_LESSONS);
}
