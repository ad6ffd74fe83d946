/** The generator that defines the splits, so that other programs can make the same ones. */
function mulberry32(seed: number): () => number {
  let state = seed;
  return () => {
    state = (state + 0x6d2b79f5) | 0;
    let mixed = Math.imul(state ^ (state >>> 15), state | 1);
    mixed ^= mixed + Math.imul(mixed ^ (mixed >>> 7), mixed | 61);
    return ((mixed ^ (mixed >>> 14)) >>> 0) / 2 ** 32;
  };
}

const TRAINING_SHARE = 0.8;

export interface Split<Item> {
  training: Item[];
  test: Item[];
}

export function split<Item>(items: readonly Item[], seed: number): Split<Item> {
  const random = mulberry32(seed);
  const order = [...items];
  for (let at = order.length - 1; at >= 1; at--) {
    const other = Math.floor(random() * (at + 1));
    [order[at], order[other]] = [order[other]!, order[at]!];
  }
  const cut = Math.floor(TRAINING_SHARE * order.length);
  return { training: order.slice(0, cut), test: order.slice(cut) };
}

/** For cross-validation: each item is in one fold's test. */
export function folds<Item>(items: readonly Item[], count: number): Split<Item>[] {
  return Array.from({ length: count }, (_, fold) => ({
    training: items.filter((_, at) => at % count !== fold),
    test: items.filter((_, at) => at % count === fold),
  }));
}
