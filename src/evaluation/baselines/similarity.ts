import { sum } from 'simple-statistics';
import type { Column } from '../../catalog/model/types';
import {
  betterSign,
  isNominal,
  type LevelScores,
  positionsOf,
  scoreLevels,
  type LevelSpacing,
} from '../levels';

/** The distance between an unknown value and anything else. */
const UNKNOWN_GAP = 0.4;

export interface SimilaritySettings {
  spacing: LevelSpacing;
  /** The distance between two different categories, where a number's whole range is 1. */
  mismatch: number;
  /** What being better than the reference counts as: 1 is as far as worse, 0 as near as equal, -1 a gain. */
  surplus: number;
}

export interface SimilarityMeasure {
  /** Scores that sum to a product's similarity to the reference, less 1. */
  similarityTo: (reference: number, weights: readonly number[]) => LevelScores;
  /** Scores that sum to a product's all-round quality, for when there is no reference yet. */
  merit: (weights: readonly number[]) => LevelScores;
  distance: (a: number, b: number, weights: readonly number[]) => number;
  /** How far apart two levels of a column are. */
  gap: (at: number, a: number, b: number) => number;
}

export function similarityMeasure(
  columns: readonly Column[],
  { spacing, mismatch, surplus }: SimilaritySettings,
): SimilarityMeasure {
  const positions = columns.map((column) => positionsOf(column, spacing));
  const signs = columns.map(betterSign);
  const nominal = columns.map(isNominal);

  const gap: SimilarityMeasure['gap'] = (at, a, b) => {
    const places = positions[at]!;
    if (a === places.length || b === places.length) return UNKNOWN_GAP;
    return nominal[at] ? mismatch * +(a !== b) : Math.abs(places[a]! - places[b]!);
  };
  const weighted = (weights: readonly number[], score: (at: number, code: number) => number): LevelScores => {
    const total = sum([...weights]);
    return columns.map((column, at) => {
      const share = weights[at]! / total;
      return scoreLevels(column, (code) => share * score(at, code), share * -UNKNOWN_GAP);
    });
  };
  return {
    gap,
    distance: (a, b, weights) =>
      columns.reduce((total, { codes }, at) => total + weights[at]! * gap(at, codes[a]!, codes[b]!), 0),
    similarityTo: (reference, weights) =>
      weighted(weights, (at, code) => {
        const from = columns[at]!.codes[reference]!;
        const better = from < positions[at]!.length && signs[at]! * (code - from) > 0;
        return -gap(at, code, from) * (better ? surplus : 1);
      }),
    merit: (weights) => weighted(weights, (at, code) => signs[at]! * (positions[at]![code]! - 0.5)),
  };
}
