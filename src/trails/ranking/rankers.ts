// The four rankers of Vasudevan and Chakraborti (2014, section 3.3), and ours on the same graphs.
import { backOff, contextKey, contextsOf } from './back-off';
import { addEdge, countUp, entryOf, type Graph } from '../graphs/graph';
import { pageRank, type Score } from './pagerank';
import type { SubTrail } from '../graphs/sub-trails';

/** How to find an item's place without scoring all the others: all but a few follow a score that anchors share. */
export interface Outline {
  shared: Score;
  /** It never falls as the shared score rises. */
  fromShared: (shared: number) => number;
  exceptions: Iterable<string>;
}

/** Scores items as answers to a critique of an anchor. Higher is better. */
export type Ranker = (anchor: string, critique: string) => Score & { outline?: Outline };

export const ALL_TIED: Score = () => 0;

/** No item has this id. */
const NO_ITEM = '';

/** A score that is the same for all but these items. */
function flatBut(exceptions: Iterable<string>, score: Score): ReturnType<Ranker> {
  const flat = score(NO_ITEM);
  const outline: Outline = { shared: ALL_TIED, fromShared: () => flat, exceptions };
  return Object.assign((item: string) => score(item), { outline });
}

export const PUBLISHED_ALPHA = 0.9;

/** Per critique, an edge from each anchor to what was picked after it: the paper's Figure 1. */
export function critiqueGraphs(subTrails: Iterable<SubTrail>): Map<string, Graph> {
  const graphs = new Map<string, Graph>();
  for (const { anchor, critique, pick } of subTrails) {
    addEdge(
      entryOf(graphs, critique, () => new Map()),
      anchor,
      pick,
    );
  }
  return graphs;
}

/** Per anchor and critique, an edge to the pick from everything that it beat: the paper's Figure 3. */
export function anchorGraphs(subTrails: Iterable<SubTrail>): Map<string, Graph> {
  const graphs = new Map<string, Graph>();
  for (const subTrail of subTrails) {
    const { list, pick } = subTrail;
    if (list.length < 2) continue;
    const graph = entryOf(graphs, contextKey(subTrail), () => new Map());
    for (const item of list) if (item !== pick) addEdge(graph, item, pick);
  }
  return graphs;
}

function ranksOf(graphs: Map<string, Graph>, size: number): (key: string) => Score {
  const ranks = new Map<string, Score>();
  const even: Score = () => 1 / size;
  for (const [key, graph] of graphs) ranks.set(key, pageRank(graph, size));
  return (key) => ranks.get(key) ?? even;
}

/** FR: how often an item was picked after this critique of this anchor. */
export function frequency(subTrails: readonly SubTrail[]): Ranker {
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
    const outline: Outline | undefined = specific.outline && {
      shared: general,
      fromShared: (shared) => mix(specific(NO_ITEM), shared),
      exceptions: specific.outline.exceptions,
    };
    return Object.assign((item: string) => mix(specific(item), general(item)), { outline });
  };
}

/**
 * The default ranker, for logs that do not say what was shown, so that every sub-trail is a chance for every
 * item. Staying with the anchor is counted apart: it says nothing about the item, and holds for any anchor.
 */
export function backingOff(subTrails: readonly SubTrail[], size: number): Ranker {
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
  const byCritique = new Map<string, Score>();
  return (anchor, critique) => {
    const keys = contextsOf(anchor, [critique]).map(contextKey);
    const [wide, narrow] = [keys.slice(0, 2), keys.slice(2)];
    const outline: Outline = {
      shared: entryOf(byCritique, critique, () => (item) => shareOf(item, wide, 1 / size)),
      fromShared: (shared) => shareOf(NO_ITEM, narrow, shared),
      exceptions: [anchor, ...narrow.flatMap((key) => [...(picks.get(key)?.keys() ?? [])])],
    };
    return Object.assign((item: string) => shareOf(item === anchor ? stayed : item, keys, 1 / size), {
      outline,
    });
  };
}
