// The four rankers of Vasudevan and Chakraborti (2014, section 3.3), and ours on the same graphs.
import { backOff } from './back-off';
import { contextKey, contextsOf } from '../graphs/contexts';
import { addEdge, countUp, entryOf, type Graph } from '../graphs/graph';
import { pageRank, type ItemScore } from './pagerank';
import type { SubTrail } from '../graphs/sub-trails';
import { anchorGraphs, critiqueGraphs } from '../graphs/preference-graphs';

/**
 * The same score in a form that places one item without scoring all the others: for all but a few exceptions,
 * it follows from a score that every anchor shares.
 */
export interface SparseScore {
  shared: ItemScore;
  /** It never falls as the shared score rises. */
  fromShared: (shared: number) => number;
  exceptions: Iterable<string>;
}

/** Scores items as answers to a critique of an anchor. Higher is better. */
export type Ranker = (anchor: string, critique: string) => ItemScore & { sparse?: SparseScore };

export const ALL_TIED: ItemScore = () => 0;

/** No item has this id. */
const NO_ITEM = '';

/** A score that is the same for all but these items. */
function flatBut(exceptions: Iterable<string>, score: ItemScore): ReturnType<Ranker> {
  const flat = score(NO_ITEM);
  const sparse: SparseScore = { shared: ALL_TIED, fromShared: () => flat, exceptions };
  return Object.assign((item: string) => score(item), { sparse });
}

export const PUBLISHED_ALPHA = 0.9;

function ranksOf(graphs: Map<string, Graph>, size: number): (key: string) => ItemScore {
  const ranks = new Map<string, ItemScore>();
  const even: ItemScore = () => 1 / size;
  for (const [key, graph] of graphs) ranks.set(key, pageRank(graph, size));
  return (key) => ranks.get(key) ?? even;
}

/** FR: how often an item was picked after this critique of this anchor. */
export function frequencyRanker(subTrails: readonly SubTrail[]): Ranker {
  const graphs = critiqueGraphs(subTrails);
  return (anchor, critique) => {
    const picks = graphs.get(critique)?.get(anchor);
    return flatBut(picks?.keys() ?? [], (item) => picks?.get(item) ?? 0);
  };
}

/** CPR, among `size` items. */
export function critiquePageRank(subTrails: readonly SubTrail[], size: number): Ranker {
  const ranks = ranksOf(critiqueGraphs(subTrails), size);
  return (_, critique) => ranks(critique);
}

/** RCPR, among `size` items. */
export function anchorPageRank(subTrails: readonly SubTrail[], size: number): Ranker {
  const graphs = anchorGraphs(subTrails);
  const ranks = ranksOf(graphs, size);
  return (anchor, critique) => {
    const key = contextKey({ anchor, critique });
    const picks = [...(graphs.get(key)?.values() ?? [])].flatMap((edges) => [...edges.keys()]);
    return flatBut(picks, ranks(key));
  };
}

/** Formula 2. */
export function fusion(rcpr: Ranker, cpr: Ranker, alpha: number): Ranker {
  return (anchor, critique) => {
    const [specific, general] = [rcpr(anchor, critique), cpr(anchor, critique)];
    const mix = (own: number, shared: number): number => alpha * own + (1 - alpha) * shared;
    const sparse: SparseScore | undefined = specific.sparse && {
      shared: general,
      fromShared: (shared) => mix(specific(NO_ITEM), shared),
      exceptions: specific.sparse.exceptions,
    };
    return Object.assign((item: string) => mix(specific(item), general(item)), { sparse });
  };
}

/**
 * The default ranker, for logs that do not say what was shown, so that every sub-trail is a chance for every
 * item. Staying with the anchor is counted apart: it says nothing about the item, and holds for any anchor.
 */
export function backOffRanker(subTrails: readonly SubTrail[], size: number): Ranker {
  const stayed = ' ';
  const picks: Graph = new Map();
  const chances = new Map<string, number>();
  for (const { anchor, critique, pick } of subTrails) {
    for (const key of contextsOf(anchor, [critique]).map(contextKey)) {
      addEdge(picks, key, pick === anchor ? stayed : pick);
      countUp(chances, key);
    }
  }
  const shareOf = (answer: string, keys: readonly string[], wider: number): number =>
    keys.reduce(
      (share, key) => backOff(picks.get(key)?.get(answer) ?? 0, chances.get(key) ?? 0, share),
      wider,
    );
  const byCritique = new Map<string, ItemScore>();
  return (anchor, critique) => {
    const keys = contextsOf(anchor, [critique]).map(contextKey);
    const [wide, narrow] = [keys.slice(0, 2), keys.slice(2)];
    const sparse: SparseScore = {
      shared: entryOf(byCritique, critique, () => (item) => shareOf(item, wide, 1 / size)),
      fromShared: (shared) => shareOf(NO_ITEM, narrow, shared),
      exceptions: [anchor, ...narrow.flatMap((key) => [...(picks.get(key)?.keys() ?? [])])],
    };
    return Object.assign((item: string) => shareOf(item === anchor ? stayed : item, keys, 1 / size), {
      sparse,
    });
  };
}
