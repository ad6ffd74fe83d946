import type { Catalog } from '../model/types';

export type Index = Map<string, number | undefined>;

/** Makes a look-up whose index is built when a catalog first needs it. */
export function indexed(
  build: (catalog: Catalog) => Index,
): (catalog: Catalog, key: string) => number | undefined {
  const indexes = new WeakMap<Catalog, Index>();
  return (catalog, key) => {
    if (!indexes.has(catalog)) indexes.set(catalog, build(catalog));
    return key ? indexes.get(catalog)!.get(key) : undefined;
  };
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
