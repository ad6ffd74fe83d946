import type { Column } from '../catalog/model/types';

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
