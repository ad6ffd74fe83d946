// The preference graphs of Vasudevan and Chakraborti (2014, sections 3.2 and 3.3.3).
import { contextKey } from './contexts';
import { addEdge, entryOf, type Graph } from './graph';
import type { SubTrail } from './sub-trails';

/** Per critique, an edge from each anchor to what was picked after it: the paper's Figure 1. */
export function critiqueGraphs(subTrails: Iterable<SubTrail>): Map<string, Graph> {
  const graphs = new Map<string, Graph>();
  for (const { anchor, critique, pick } of subTrails) {
    const graph = entryOf(graphs, critique, () => new Map());
    addEdge(graph, anchor, pick);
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
