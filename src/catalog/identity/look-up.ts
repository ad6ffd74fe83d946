import type { Catalog } from '../model/types';
import { memoised } from '../model/memoised';

export type Index = Map<string, number | undefined>;

/** Makes a look-up whose index is built when a catalog first needs it. */
export function indexed(
  build: (catalog: Catalog) => Index,
): (catalog: Catalog, key: string) => number | undefined {
  const indexOf = memoised(build);
  return (catalog, key) => (key ? indexOf(catalog).get(key) : undefined);
}

function byPosition(lists: readonly (readonly string[])[]): Index {
  const index: Index = new Map();
  for (const list of lists) list.forEach((id, product) => index.set(id, product));
  return index;
}

const byId = indexed(({ ids }) => byPosition([ids]));
const byAlias = indexed(({ aliases = [] }) => byPosition(aliases.toReversed()));

/** The index of the product that has this id, or answers to it. */
export function productWithId(catalog: Catalog, id: string): number | undefined {
  return byId(catalog, id) ?? byAlias(catalog, id);
}
