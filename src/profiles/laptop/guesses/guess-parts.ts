// Scores vaguely named processors and graphics from the rest of their rows, and from the period of the file.
import type { Estimator } from '../../../catalog/read/profile/estimator';
import type { Finding } from '../../../catalog/read/profile/finding';
import { FAMILY, withRoundedScore } from '../parts/estimate';
import {
  type Chance,
  type Guess,
  inPeriod,
  membersOf,
  type Period,
  summarise,
  usualPeriod,
} from '../parts/likely-processors';
import { commonProcessors } from '../parts/processor-names';
import { cluesOf } from './clues';
import { fitTo, placedBeside } from './fit';

/** Rows that name the same family and give the same clues. */
interface Alike {
  rows: number[];
  chances: Chance[];
}

/** A year of the usual period counts for as much as this many rows, so that it decides where a file says little. */
const USUAL_ROWS = 0.1;
/** A year lends this share of its weight to the next and the last. */
const SPILL = 0.3;
const ROUNDS = 4;

/** The years of the exactly named processors, and of the others as far as their rows tell. */
function periodOf(processors: readonly (Finding | undefined)[], groups: readonly Alike[]): Period {
  const years = new Map(commonProcessors().map(({ name, year }) => [name, year]));
  const exact = new Map<number, number>();
  const add = (counts: Map<number, number>, year: number, count: number): unknown =>
    counts.set(year, (counts.get(year) ?? 0) + count);
  for (const finding of processors) {
    const year = years.get(finding?.detail ?? '');
    if (year) add(exact, year, 1);
  }
  const periodFrom =
    (counts: Map<number, number>): Period =>
    (year) =>
      USUAL_ROWS * usualPeriod(year) +
      (counts.get(year) ?? 0) +
      SPILL * ((counts.get(year - 1) ?? 0) + (counts.get(year + 1) ?? 0));

  // Each round places the vague rows in the period that the last one found.
  let period = usualPeriod;
  for (let round = 0; round < ROUNDS; round++) {
    const counts = new Map(exact);
    for (const { rows, chances } of groups) {
      const likely = inPeriod(chances, period);
      const total = likely.reduce((sum, { weight }) => sum + weight, 0);
      for (const { processor, weight } of likely) add(counts, processor.year, (rows.length * weight) / total);
    }
    period = periodFrom(counts);
  }
  return period;
}

function withGuess(finding: Finding | undefined, guess: Guess | undefined): Finding | undefined {
  if (!finding || !guess) return finding;
  const { score, margin } = withRoundedScore({ ...guess, name: '', specificity: FAMILY });
  return { ...finding, value: score, margin };
}

export const guessParts: Estimator = (file) => {
  const [processors, graphics] = [file.findingsOf('cpu'), file.findingsOf('gpu')];
  if (!processors.some((finding) => finding?.margin)) return;

  const cluesAt = cluesOf(file);
  const byClues = new Map<string, Alike>();
  processors.forEach((finding, row) => {
    if (!finding?.margin || !finding.detail) return;
    const clues = cluesAt(row);
    const key = [finding.detail, ...Object.values(clues)].join('|');
    if (!byClues.has(key)) {
      const fitOf = fitTo(clues);
      const chances = membersOf(finding.detail).map(({ processor, weight }) => ({
        processor,
        weight: weight * fitOf(processor),
      }));
      byClues.set(key, { rows: [], chances });
    }
    byClues.get(key)!.rows.push(row);
  });

  const groups = [...byClues.values()];
  const period = periodOf(processors, groups);
  for (const { rows, chances } of groups) {
    const likely = inPeriod(chances, period);
    const processor = withGuess(
      processors[rows[0]!],
      summarise(likely, ({ score }) => score),
    );
    const stated = graphics[rows[0]!];
    const builtIn =
      stated?.margin &&
      withGuess(
        stated,
        summarise(likely, ({ name }) => placedBeside(stated.detail!, name)?.score),
      );
    for (const row of rows) {
      processors[row] = processor;
      if (builtIn) graphics[row] = builtIn;
    }
  }
};
