/** A weighted directed graph: for each source, how often each target was preferred to it. */
export type Graph = Map<string, Map<string, number>>;

/** The entry for a key, made first if it is new. */
export function entryOf<Key, Entry>(map: Map<Key, Entry>, key: Key, create: () => NoInfer<Entry>): Entry {
  let entry = map.get(key);
  if (entry === undefined) map.set(key, (entry = create()));
  return entry;
}

export function countUp<Key>(counts: Map<Key, number>, key: Key): void {
  counts.set(key, (counts.get(key) ?? 0) + 1);
}

export function addEdge(graph: Graph, from: string, to: string): void {
  const edges = entryOf(graph, from, () => new Map());
  countUp(edges, to);
}
