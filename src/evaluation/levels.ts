// Arithmetic on a column's levels for shoppers and baselines, which share no scoring with the engine.
import { quantileSorted } from 'simple-statistics';
import type { Column } from '../catalog/model/types';

/** How levels are spaced: by difference, by ratio, or by the share of products below. */
export type LevelSpacing = 'linear' | 'log' | 'rank';

/** The share of products at either end that does not set the range, so that outliers squeeze nothing. */
const TAIL = 0.01;

/** Products per level, with the unknown ones last. */
export function levelCounts({ levels, codes }: Column): Uint32Array {
  const counts = new Uint32Array(levels.length + 1);
  for (let product = 0; product < codes.length; product++) counts[codes[product]!]!++;
  return counts;
}

function ranks(column: Column): Float64Array {
  const counts = levelCounts(column);
  const known = column.codes.length - counts.at(-1)!;
  let below = 0;
  return Float64Array.from(column.levels, (_, code) => {
    below += counts[code]!;
    return (below - counts[code]! / 2) / known;
  });
}

/** Where each level of a ranked attribute lies, from about 0 for the lowest to about 1 for the highest. */
export function positionsOf(column: Column, spacing: LevelSpacing): Float64Array {
  if (spacing === 'rank') return ranks(column);
  const { attribute, levels, codes } = column;
  const amounts = levels.map((level, code) => (attribute.kind === 'number' ? (level as number) : code));
  const marks = spacing === 'log' && amounts[0]! > 0 ? amounts.map(Math.log) : amounts;
  const known = codes.filter((code) => code < levels.length).sort();
  const sorted = Array.from(known, (code) => marks[code]!);
  const low = quantileSorted(sorted, TAIL);
  const range = quantileSorted(sorted, 1 - TAIL) - low || marks.at(-1)! - marks[0]! || 1;
  return Float64Array.from(marks, (mark) => (mark - low) / range);
}

/** 1 where higher is better, -1 where lower is, and 0 for a matter of taste. */
export function betterSign({ attribute }: Column): number {
  return attribute.better === null ? 0 : attribute.better === 'higher' ? 1 : -1;
}

/** Per column, a score for each level, and a last one for an unknown value. */
export type LevelScores = Float64Array[];

export function scoreLevels(column: Column, score: (code: number) => number, unknown: number): Float64Array {
  const scores = new Float64Array(column.levels.length + 1).fill(unknown);
  for (let code = 0; code < column.levels.length; code++) scores[code] = score(code);
  return scores;
}

/** Each product's sum over the columns. */
export function totalsOf(columns: readonly Column[], scores: LevelScores): Float64Array {
  const totals = new Float64Array(columns[0]!.codes.length);
  for (const [at, { codes }] of columns.entries()) {
    const byLevel = scores[at]!;
    for (let product = 0; product < totals.length; product++) totals[product]! += byLevel[codes[product]!]!;
  }
  return totals;
}

/** Categories and flags are had or not had. The levels of other attributes are nearer or further. */
export function isNominal({ attribute }: Column): boolean {
  return attribute.kind === 'category' || attribute.kind === 'flag';
}
