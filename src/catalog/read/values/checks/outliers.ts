import { commonest, median } from '../../../model/tally';
import { type Finding, IMPLAUSIBLE } from '../../profile/finding';
import type { RowValues } from '../sources/weigh-sources';

/** Makes unknown each finding for which there is a fault. */
export function reject(
  { findings, origins, doubts }: RowValues,
  faultOf: (finding: Finding, row: number) => string | undefined,
): void {
  findings.forEach((finding, row) => {
    const fault = finding && faultOf(finding, row);
    if (!fault) return;
    doubts.set(row, { source: origins[row]!, fault });
    findings[row] = origins[row] = undefined;
  });
}

function numbersIn({ findings }: RowValues): number[] {
  return findings.map((finding) => finding?.value).filter((value) => typeof value === 'number');
}

function rejectOutside(rowValues: RowValues, least: number, most: number): void {
  reject(rowValues, ({ value }) =>
    +value > most || (+value > 0 && +value < least) ? IMPLAUSIBLE.fault : undefined,
  );
}

/** Amounts in different currencies cannot be compared, so only the wanted or the commonest is kept. */
export function keepOneCurrency(rowValues: RowValues, wanted: string | undefined): string | undefined {
  const usual =
    wanted ??
    commonest(rowValues.findings.map((finding) => finding?.currency).filter((code) => code !== undefined));
  reject(rowValues, ({ currency = usual }) =>
    currency === usual ? undefined : `is in ${currency}, not ${usual}`,
  );
  return usual;
}

export function rejectOutliers(rowValues: RowValues, spread: number): void {
  const values = numbersIn(rowValues);
  // Of two values, either may be the odd one.
  if (values.length < 3) return;
  const middle = median(values)!;
  rejectOutside(rowValues, middle / spread, middle * spread);
}

const FEWEST_PEERS = 5;

/** A lost digit leaves a price that suits the catalog, but not the products with the same parts. */
export function rejectBelowPeers(
  rowValues: RowValues,
  shared: (Finding | undefined)[][],
  spread: number,
): void {
  const groups = new Map<number, number[]>();
  const groupOf = rowValues.findings.map((finding, row) => {
    const key = shared.reduce((sum, findings) => sum * 1e5 + Number(findings[row]?.value), 0);
    if (!finding || Number.isNaN(key)) return undefined;
    if (!groups.has(key)) groups.set(key, []);
    groups.get(key)!.push(finding.value as number);
    return groups.get(key);
  });
  const floors = new Map(
    [...groups.values()].map((values) => [
      values,
      values.length < FEWEST_PEERS ? 0 : median(values)! / spread,
    ]),
  );
  reject(rowValues, ({ value }, row) =>
    +value < (floors.get(groupOf[row]!) ?? 0)
      ? 'is far below that of products with the same parts'
      : undefined,
  );
}

const FEWEST_FOR_CLUSTER = 20;
const GAP = 2.5;

/** Tukey's fences on a log scale, set wide. A value beyond one must also lie past a gap, as long tails are real. */
export function rejectIsolated(rowValues: RowValues): void {
  const sorted = Float64Array.from(numbersIn(rowValues).filter((value) => value > 0)).sort();
  if (sorted.length < FEWEST_FOR_CLUSTER) return;
  let low = sorted.length >> 2;
  let high = sorted.length - 1 - low;
  const reach = Math.max(4, (sorted[high]! / sorted[low]!) ** 4);
  const [floor, ceiling] = [sorted[low]! / reach, sorted[high]! * reach];
  while (low > 0 && sorted[low - 1]! >= Math.min(floor, sorted[low]! / GAP)) low--;
  while (high < sorted.length - 1 && sorted[high + 1]! <= Math.max(ceiling, sorted[high]! * GAP)) high++;
  rejectOutside(rowValues, sorted[low]!, sorted[high]!);
}
