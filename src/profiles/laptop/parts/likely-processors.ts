// Which processors a family's name may stand for, how likely each is, and the score that they come to.
import { type CommonProcessor, commonProcessors } from './processor-names';

/** What built-in graphics are called where neither they nor the processor are named exactly. */
export const UNNAMED_GRAPHICS = 'Integrated graphics';

export interface Chance {
  processor: CommonProcessor;
  /** Relative to the others of its list. */
  weight: number;
}

export interface Guess {
  score: number;
  margin: number;
}

/** How much of a shop's range has a processor of a given year. */
export type Period = (year: number) => number;

/** Shops mostly sell laptops of the last few years. */
const USUAL = { since: 2023, fallPerYear: 0.55 };
export const usualPeriod: Period = (year) => USUAL.fallPerYear ** Math.max(USUAL.since - year, 0);

const BEST_SELLER = 3;
/** The share of the chances that a margin covers. */
const COVERED = 0.93;
/** Even the likeliest part is not certain, as the rarer ones are not listed. */
const LEAST_MARGIN = 0.15;

// Families' names come from the readers, so there are only a few hundred.
const members = new Map<string, Chance[]>();

/** The family's parts. Those of each year weigh 1 together. A generation that it never had is ignored. */
export function membersOf(name: string): readonly Chance[] {
  if (members.has(name)) return members.get(name)!;
  const [family = '', generation] = name.split(', ');
  const all = commonProcessors().filter(({ fullName }) => fullName.includes(family.toLowerCase()));
  const stated = all.filter((processor) => processor.generation === generation);
  const some = stated.length > 0 ? stated : all;
  const salesOf = ({ isBestSeller }: CommonProcessor): number => (isBestSeller ? BEST_SELLER : 1);
  const salesIn = (year: number): number =>
    some.reduce((sum, other) => sum + (other.year === year ? salesOf(other) : 0), 0);
  members.set(
    name,
    some.map((processor) => ({ processor, weight: salesOf(processor) / salesIn(processor.year) })),
  );
  return members.get(name)!;
}

export function inPeriod(chances: readonly Chance[], period: Period): Chance[] {
  return chances.map(({ processor, weight }) => ({ processor, weight: weight * period(processor.year) }));
}

/** The geometric mean of the likely scores, and the margin around it that covers nearly all of them. */
export function summarise(
  chances: readonly Chance[],
  scoreOf: (processor: CommonProcessor) => number | undefined,
): Guess | undefined {
  const known = chances.flatMap(({ processor, weight }) => {
    const score = scoreOf(processor);
    return score ? { log: Math.log(score), weight } : [];
  });
  const total = known.reduce((sum, { weight }) => sum + weight, 0);
  if (total === 0) return undefined;
  const mean = known.reduce((sum, { log, weight }) => sum + log * weight, 0) / total;
  const gapOf = ({ log }: { log: number }): number => Math.abs(log - mean);
  let left = COVERED * total;
  const last = known.sort((a, b) => gapOf(a) - gapOf(b)).find(({ weight }) => (left -= weight) <= 0)!;
  return { score: Math.exp(mean), margin: Math.max(Math.expm1(gapOf(last)), LEAST_MARGIN) };
}

const guesses = new Map<string, { processor?: Guess; graphics?: Guess }>();

/** What a family's name alone says of the processor, and of the graphics on its chip. */
export function guessFromName(name: string): { processor?: Guess; graphics?: Guess } {
  if (!guesses.has(name)) {
    const chances = inPeriod(membersOf(name), usualPeriod);
    guesses.set(name, {
      processor: summarise(chances, ({ score }) => score),
      graphics: summarise(chances, ({ graphics }) => graphics?.[1]),
    });
  }
  return guesses.get(name)!;
}
