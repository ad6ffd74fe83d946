import { DirectedGraph } from 'graphology';
import pagerank from 'graphology-metrics/centrality/pagerank.js';
import type { Graph } from '../../../trails/graphs/graph';
import { DAMPING } from '../../../trails/ranking/pagerank';

/** A library's PageRank of a preference graph, over its own nodes and `items`. */
export function libraryPageRank(
  graph: Graph,
  items: readonly string[],
  tolerance?: number,
): Record<string, number> {
  const peer = new DirectedGraph();
  for (const item of items) peer.addNode(item);
  for (const [from, edges] of graph) for (const [to, weight] of edges) peer.mergeEdge(from, to, { weight });
  return pagerank(peer, { getEdgeWeight: 'weight', alpha: DAMPING, maxIterations: 1000, tolerance });
}
