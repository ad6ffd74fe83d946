// Puts the belief into claims that a shopper can check, correct or dismiss.
import { compareLevels } from '../model/levels';
import type { Reaction } from '../model/preferences';
import type { Lesson } from '../model/screen';
import { needOn } from '../model/statements';
import { isGain } from '../model/terms';
import { LESSONS, TARGET_MODEL } from '../model/tuning';
import type { Belief } from './belief';
import type { Dimension } from './dimensions';
import type { LearnerInput } from './input';
import { statedWeightFactor } from './sampled-preferences';
import { resample } from './sampling';

/** Critiquing the top product, or taking a tradeoff, says nothing about the rest of a product's values. */
function isChoice({ shown, preferred, critiques, terms }: Reaction): boolean {
  return terms.length === 0 && (critiques.length === 0 || preferred[0] !== shown[0]);
}

/** By how many standard deviations the preferred products beat their screen on a directed attribute. */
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
  if (critique) return critique.direction === column.attribute.better ? LESSONS.statedLead : 0;
  const term = terms.find(({ attribute }) => attribute === column.attribute.key);
  if (term) return isGain(term) ? LESSONS.statedLead : -LESSONS.statedLead;
  if (!isChoice(reaction) || liked.length === 0 || all.length === 0) return 0;
  const middle = mean(all);
  return (
    (mean(liked) - middle) /
    (Math.sqrt(mean(all.map((value) => (value - middle) ** 2))) + LESSONS.leastSpread)
  );
}

/**
 * What the shopper's reactions gained, and what they gave up for it. It is read off the screens and not off
 * the sampled functions, because after a few picks only a handful of those are left, with quirks of their own.
 */
function priority({ prior, preferences }: LearnerInput): Lesson[] {
  const reactions = preferences.reactions.slice(-TARGET_MODEL.recentReactions);
  const ranked = prior.dimensions
    .filter(
      (dimension) =>
        dimension.role === 'directed' && statedWeightFactor(preferences, dimension) === undefined,
    )
    .map((dimension) => ({
      key: dimension.column.attribute.key,
      score:
        reactions.reduce((sum, reaction) => sum + leadOverScreen(dimension, reaction), 0) *
        Math.sqrt(Math.min(dimension.prominence / LESSONS.prominent, 1) / reactions.length),
    }))
    .sort((a, b) => b.score - a.score);
  const [gained, givenUp] = [ranked[0], ranked.at(-1)];
  if (!gained || !givenUp || gained.score < LESSONS.clearGain || givenUp.score > LESSONS.clearLoss) return [];
  return [{ kind: 'priority', attribute: gained.key, than: givenUp.key }];
}

/** The level of a dimension that the likely products gather at, if they do so more than the catalog at large. */
function liking(
  { candidates, preferences }: LearnerInput,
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
    return isPrice
      ? ratio < LESSONS.priceBand && ratio > 1 / LESSONS.priceBand
      : compareLevels(column, a, b) === 0;
  };
  const draws = [...likely].map(([at, share]) => ({ code: codes[candidates.products[at]!]!, share }));
  const shareNear = (code: number): number =>
    draws.reduce((sum, draw) => sum + +isNear(draw.code, code) * draw.share, 0);
  // A liking has to show in what the shopper preferred, or it would read as a guess.
  const choices = preferences.reactions.filter(isChoice);
  if (choices.length === 0) return [];
  const [code, earlier] = [-1, -2].map((back) => codes[choices.at(back)?.preferred[0] ?? -1]) as [
    number,
    number?,
  ];
  const now = shareNear(code);
  if (now < LESSONS.confidence) return [];
  const before =
    column.totals.reduce((count, total, other) => count + total * +isNear(other, code), 0) / codes.length;
  const isTelling =
    before < LESSONS.rare || (earlier !== undefined && isNear(earlier, code) && before < LESSONS.common);
  if (!isTelling || now - before < LESSONS.aboveCatalog) return [];
  const value = isPrice ? +(levels[code] as number).toPrecision(LESSONS.priceDigits) : levels[code]!;
  return [{ kind: role === 'option' ? 'favourite' : 'around', attribute: attribute.key, value }];
}

export function lessonsFrom(input: LearnerInput, belief: Belief): Lesson[] {
  if (input.preferences.reactions.length === 0) return [];
  const likely = resample(belief.masses, LESSONS.draws);
  const likings = input.prior.dimensions.flatMap((dimension) => liking(input, likely, dimension));
  return [...priority(input), ...likings].slice(0, LESSONS.most);
}
