import { mean } from 'simple-statistics';
import { oneOf, type Random } from './random';

const RESAMPLES = 1000;

/** A figure with its 95% confidence interval. */
export interface Interval {
  value: number;
  low: number;
  high: number;
}

/** The smallest value that this share of the sample does not exceed. */
export function percentile(sample: readonly number[], share: number): number {
  return Float64Array.from(sample).sort()[Math.max(0, Math.ceil(share * sample.length) - 1)]!;
}

/** Samples of indices into the strata laid end to end, each drawn with replacement within every stratum. */
export function drawResamples(strata: readonly number[], random: Random): number[][] {
  let next = 0;
  const members = strata.map((size) => Array.from({ length: size }, () => next++));
  return Array.from({ length: RESAMPLES }, () => members.flatMap((own) => own.map(() => oneOf(random, own))));
}

/** A statistic with its percentile bootstrap interval. */
export function bootstrap<T>(
  sample: readonly T[],
  resamples: readonly number[][],
  statistic: (sample: T[]) => number,
): Interval {
  const values = resamples.map((indices) => statistic(indices.map((at) => sample[at]!)));
  return { value: statistic([...sample]), low: percentile(values, 0.025), high: percentile(values, 0.975) };
}

/** The ratio of two means over the same subjects. Null where a resample's denominator is 0. */
export function pairedRatio(
  above: readonly number[],
  below: readonly number[],
  resamples: readonly number[][],
): Interval | null {
  const ratio = bootstrap(
    [...above.keys()],
    resamples,
    (subjects) => mean(subjects.map((at) => above[at]!)) / mean(subjects.map((at) => below[at]!)),
  );
  return Object.values(ratio).every(Number.isFinite) ? ratio : null;
}
