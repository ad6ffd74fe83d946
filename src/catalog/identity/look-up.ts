import type { Catalog } from '../model/types';
import { namePartOf } from './ids';

type Index = Map<string | undefined, number | undefined>;

/** Makes a look-up whose index is built when a catalog first needs it. */
function indexed(fill: (index: Index, catalog: Catalog) => void) {
  const indexes = new WeakMap<Catalog['ids'], Index>();
  return (catalog: Catalog, key: string): number | undefined => {
    let index = indexes.get(catalog.ids);
    if (!index) {
      indexes.set(catalog.ids, (index = new Map()));
      fill(index, catalog);
    }
    return index.get(key);
  };
}

const byId = indexed((index, { ids }) => ids.forEach((id, product) => index.set(id, product)));

const byAlias = indexed((index, { aliases = [] }) => {
  for (const list of aliases.toReversed()) list.forEach((id, product) => id && index.set(id, product));
});

const byNamePart = indexed((index, { ids }) =>
  ids.map(namePartOf).forEach((part, product) => index.set(part, index.has(part) ? undefined : product)),
);

/** The index of the product that has this id, or answers to it. */
export function productWithId(catalog: Catalog, id: string): number | undefined {
  return byId(catalog, id) ?? byAlias(catalog, id);
}

/**
 * For trails and models, which hold nothing but ids: where a row has been edited since, the only product of its name
 * stands for it. That is sure enough to rank by, but not to show as what a shopper saved or chose.
 */
export function likelyProductWithId(catalog: Catalog, id: string): number | undefined {
  const part = namePartOf(id);
  return productWithId(catalog, id) ?? (part === undefined ? undefined : byNamePart(catalog, part));
}
