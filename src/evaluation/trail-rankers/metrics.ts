import { contextKey } from '../../trails/graphs/contexts';
import { entryOf } from '../../trails/graphs/graph';
import type { SubTrail } from '../../trails/graphs/sub-trails';
import type { ItemScore } from '../../trails/ranking/pagerank';
import type { Ranker, SparseScore } from '../../trails/ranking/rankers';

const TIE = 1e-12;

/** Where a ranker put the pick of one sub-trail. */
export interface PickRank {
  /** The length of its list. */
  k: number;
  inList: number;
  overall: number;
  /** Whether the pick is another item than the anchor. */
  moved: boolean;
}

/** Ties count half. A log lists the pick last, so any tie-break by position would leak the answer. */
const lead = (score: number, own: number): number => (score > own + TIE ? 1 : score >= own - TIE ? 0.5 : 0);

/** The pick ties with itself, and this makes up the other half. */
const FIRST = 0.5;

/** How many of these rising scores pass a test that, once passed, stays passed. */
function countPassing(sorted: Float64Array, passes: (score: number) => boolean): number {
  let [low, high] = [0, sorted.length];
  while (low < high) {
    const middle = (low + high) >>> 1;
    if (passes(sorted[middle]!)) high = middle;
    else low = middle + 1;
  }
  return sorted.length - low;
}

/** Prepares test sub-trails, so that a ranker scores all the items once per critique at most. */
export function pickRanker(
  test: readonly SubTrail[],
  items: readonly string[],
): (ranker: Ranker) => PickRank[] {
  const byContext = new Map<string, SubTrail[]>();
  for (const subTrail of test) entryOf(byContext, contextKey(subTrail), () => []).push(subTrail);
  const known = new Set(items);
  const sortedScores = new Map<ItemScore, Float64Array>();

  function overallRanks(score: ReturnType<Ranker>): (own: number) => number {
    const { shared, fromShared, exceptions }: SparseScore = score.sparse ?? {
      shared: score,
      fromShared: (same) => same,
      exceptions: [],
    };
    const sorted = entryOf(sortedScores, shared, () => new Float64Array(items.map(shared)).sort());
    const corrections = [...new Set(exceptions)]
      .filter((item) => known.has(item))
      .map((item) => ({ real: score(item), counted: fromShared(shared(item)) }));
    return (own) => {
      const [ahead, level] = [1, 0.5].map((least) =>
        countPassing(sorted, (other) => lead(fromShared(other), own) >= least),
      );
      return corrections.reduce(
        (rank, { real, counted }) => rank + lead(real, own) - lead(counted, own),
        FIRST + (ahead! + level!) / 2,
      );
    };
  }

  return (ranker) =>
    [...byContext.values()].flatMap((subTrails) => {
      const { anchor, critique } = subTrails[0]!;
      const score = ranker(anchor, critique);
      const rankOf = overallRanks(score);
      const overall = new Map<string, number>();
      return subTrails.map(({ list, pick }) => {
        const own = score(pick);
        return {
          k: list.length,
          inList: list.reduce((rank, item) => rank + lead(score(item), own), FIRST),
          overall: entryOf(overall, pick, () => rankOf(own)),
          moved: pick !== anchor,
        };
      });
    });
}

/** Null where there is nothing to average. */
export function meanOf(values: readonly (number | null)[]): number | null {
  const known = values.filter((value) => value !== null);
  return known.length > 0 ? known.reduce((sum, value) => sum + value) / known.length : null;
}

/** The paper's formula 3, over the lists that offered a choice. */
export function reduction(ranks: readonly PickRank[]): number | null {
  return meanOf(ranks.filter(({ k }) => k >= 2).map(({ k, inList }) => (100 * (k - inList)) / k));
}

export function meanReciprocalRank(ranks: readonly PickRank[]): number | null {
  return meanOf(ranks.map(({ overall }) => 1 / overall));
}
