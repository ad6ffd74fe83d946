import type { Catalog } from '../model/types';
import { namePartOf } from './ids';

type Index = Map<string, number | undefined>;

/** Makes a look-up whose index is built when a catalog first needs it. */
function indexed(build: (catalog: Catalog) => Index): (catalog: Catalog, key: string) => number | undefined {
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
const byNamePart = indexed(({ ids }) => {
  const index: Index = new Map();
  ids.map(namePartOf).forEach((part, product) => index.set(part, index.has(part) ? undefined : product));
  return index;
});

/** The index of the product that has this id, or answers to it. */
export function productWithId(catalog: Catalog, id: string): number | undefined {
  return byId(catalog, id) ?? byAlias(catalog, id);
}

/**
 * For trails and models, which hold nothing but ids: where a row has been edited since, the only product of its name
 * stands for it. That is sure enough to rank by, but not to show as what a shopper saved or chose.
 */
export function likelyProductWithId(catalog: Catalog, id: string): number | undefined {
  return productWithId(catalog, id) ?? byNamePart(catalog, namePartOf(id));
}
