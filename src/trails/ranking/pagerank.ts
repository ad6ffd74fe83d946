// Weighted PageRank (formula 1 of Vasudevan and Chakraborti), with uniform teleport and dangling mass.
// Both of those add the same amount to every node, so the ranks are in proportion to the solution of
// x = 1 + damping × (what flows in along edges). A node without an incoming edge has x = 1, so only the
// nodes on edges are iterated, however large the catalog. With a → b alone among three nodes, x is
// 1, 1.85 and 1, and b's rank is 1.85 / 3.85.
import { entryOf, type Graph } from '../graphs/graph';

export const DAMPING = 0.85;
/** The summed change in x at which to stop. */
const TOLERANCE = 1e-10;

export type ItemScore = (item: string) => number;

/** The ranks of `size` items, which sum to 1. */
export function pageRank(graph: Graph, size: number): ItemScore {
  const nodes = new Map<string, number>();
  const nodeOf = (item: string): number => entryOf(nodes, item, () => nodes.size);
  const sources: number[] = [];
  const targets: number[] = [];
  const shares: number[] = [];
  for (const [from, edges] of graph) {
    const source = nodeOf(from);
    let total = 0;
    for (const weight of edges.values()) total += weight;
    for (const [to, weight] of edges) {
      sources.push(source);
      targets.push(nodeOf(to));
      shares.push((DAMPING * weight) / total);
    }
  }

  // Only what arrived in the last round flows on, and a graph without cycles runs dry in a few rounds.
  const amounts = new Float64Array(nodes.size).fill(1);
  let flow = amounts.slice();
  let next = new Float64Array(nodes.size);
  let sum = size;
  for (let moved = Infinity; moved > TOLERANCE; sum += moved) {
    for (let edge = 0; edge < shares.length; edge++)
      next[targets[edge]!]! += shares[edge]! * flow[sources[edge]!]!;
    moved = 0;
    for (let node = 0; node < next.length; node++) {
      amounts[node]! += next[node]!;
      moved += next[node]!;
      flow[node] = 0;
    }
    [flow, next] = [next, flow];
  }
  return (item) => {
    const node = nodes.get(item);
    return (node === undefined ? 1 : amounts[node]!) / sum;
  };
}
