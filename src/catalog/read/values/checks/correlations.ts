import type { RowValues } from '../sources/weigh-sources';
import { reject } from './outliers';

const FEWEST_PAIRS = 30;
const LEAST_CORRELATION = 0.8;
/** A value is rejected where it is off by this factor at least, and by this many standard deviations. */
const FACTOR = 4;
const DEVIATIONS = 5;

/** One measure of every product. */
export interface Measured {
  noun: string;
  /** It is only checked against, so that the work does not grow with the square of a file's columns. */
  hidden?: boolean;
  rowValues: RowValues;
}

/** The rows in which `y` is far from what `x` predicts, and is the more unusual of the two. NaN is unknown. */
function rowsOffTheLine(xs: Float64Array, ys: Float64Array): Set<number> {
  let [count, sumX, sumY, sumXX, sumYY, sumXY] = [0, 0, 0, 0, 0, 0];
  for (let row = 0; row < xs.length; row++) {
    const x = xs[row]!;
    const y = ys[row]!;
    if (Number.isNaN(x + y)) continue;
    count++;
    sumX += x;
    sumY += y;
    sumXX += x * x;
    sumYY += y * y;
    sumXY += x * y;
  }
  const [meanX, meanY] = [sumX / count, sumY / count];
  const spreadX = Math.sqrt(sumXX / count - meanX ** 2);
  const spreadY = Math.sqrt(sumYY / count - meanY ** 2);
  const correlation = (sumXY / count - meanX * meanY) / (spreadX * spreadY);
  const rows = new Set<number>();
  if (count < FEWEST_PAIRS || !(Math.abs(correlation) >= LEAST_CORRELATION)) return rows;

  const reach = Math.max(Math.log(FACTOR) / spreadY, DEVIATIONS * Math.sqrt(1 - correlation ** 2));
  for (let row = 0; row < xs.length; row++) {
    const x = (xs[row]! - meanX) / spreadX;
    const y = (ys[row]! - meanY) / spreadY;
    if (Math.abs(y - correlation * x) > reach && Math.abs(y) > Math.abs(x)) rows.add(row);
  }
  return rows;
}

/**
 * A lost decimal mark gives a small car the torque of a supercar, which the column alone cannot show. Where two
 * measures go together on a log scale, a true extreme is extreme in both, and a false one in only one.
 */
export function rejectUncorrelated(measures: Measured[]): void {
  const logs = measures.map(({ rowValues }) =>
    new Float64Array(rowValues.findings.length).map((_, row) =>
      Math.log(Number(rowValues.findings[row]?.value) || NaN),
    ),
  );
  measures.forEach(({ rowValues, hidden }, own) => {
    if (hidden) return;
    measures.forEach(({ noun }, other) => {
      const rows = other === own ? undefined : rowsOffTheLine(logs[other]!, logs[own]!);
      if (rows?.size)
        reject(rowValues, (_, row) => (rows.has(row) ? `implausible beside its ${noun}` : undefined));
    });
  });
}
