import { type Context, contextKey, contextsOf } from '../ranking/back-off';
import { entryOf, type Graph } from '../graphs/graph';
import type { Edge, Model } from '../format/model';
import type { Vote } from './votes';

/** These keep a model at a few hundred kilobytes, and a signal at a few hundred products. */
const MAX_EDGES = 20_000;
const EDGES_PER_CONTEXT = 150;

interface Tally {
  trails: number;
  worth: number;
  expected: number;
}

export interface EdgeCounts {
  /** Counts the votes of one trail. */
  add: (votes: readonly Vote[]) => void;
  contexts: () => Model['contexts'];
}

/** How far a product's worth is from what its places predict, given how much was seen: the Poisson deviance. */
function surprise([, , worth, expected]: Edge): number {
  return worth * Math.log(worth / expected) - worth + expected;
}

function rounded(amount: number): number {
  return Number(amount.toPrecision(3));
}

function commonestEdges(picks: Graph, support: number): Map<string, Map<string, Tally>> {
  const candidates: { key: string; product: string; count: number }[] = [];
  for (const [key, counts] of picks) {
    for (const [product, count] of counts) if (count >= support) candidates.push({ key, product, count });
  }
  const tallies = new Map<string, Map<string, Tally>>();
  for (const { key, product } of candidates.sort((a, b) => b.count - a.count).slice(0, MAX_EDGES)) {
    entryOf(tallies, key, () => new Map()).set(product, { trails: 0, worth: 0, expected: 0 });
  }
  return tallies;
}

/** Counts showings only for edges with enough `picks`, which are few among all pairs of context and product. */
export function edgeCounts(picks: Graph, attention: readonly number[], support: number): EdgeCounts {
  const tallies = commonestEdges(picks, support);
  const contexts = new Map<string, Context>();
  return {
    add(votes) {
      // However often one trail picks a product, it has one say.
      const says = new Map<Tally, number>();
      for (const { anchor, critiques, shown, pick, worth } of votes) {
        for (const context of contextsOf(anchor, critiques)) {
          const key = contextKey(context);
          const own = tallies.get(key);
          if (!own) continue;
          contexts.set(key, context);
          shown.forEach((product, place) => {
            const tally = own.get(product);
            if (tally) tally.expected += attention[place] ?? 0;
            if (tally && product === pick) says.set(tally, Math.max(worth, says.get(tally) ?? 0));
          });
        }
      }
      for (const [tally, worth] of says) {
        tally.trails++;
        tally.worth += worth;
      }
    },
    contexts: () =>
      [...contexts.keys()].sort().flatMap((key) => {
        const edges = [...tallies.get(key)!]
          .filter(([, { trails }]) => trails >= support)
          .map(([product, { trails, worth, expected }]): Edge => [
            product,
            trails,
            rounded(worth),
            rounded(expected),
          ])
          .sort((a, b) => surprise(b) - surprise(a));
        return edges.length > 0 ? [{ ...contexts.get(key), edges: edges.slice(0, EDGES_PER_CONTEXT) }] : [];
      }),
  };
}
