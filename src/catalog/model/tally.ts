/** How often each item occurs. */
export function tally<Item>(items: Iterable<Item>): Map<Item, number> {
  const counts = new Map<Item, number>();
  for (const item of items) counts.set(item, (counts.get(item) ?? 0) + 1);
  return counts;
}

/** The item that occurs most. A tie goes to the greater, so that the order of rows never decides. */
export function commonest<Item extends string | number>(items: Iterable<Item>): Item | undefined {
  return [...tally(items)].sort(([a, ofA], [b, ofB]) => ofB - ofA || (a < b ? 1 : -1))[0]?.[0];
}

export function median(values: readonly number[]): number | undefined {
  return Float64Array.from(values).sort()[values.length >> 1];
}
