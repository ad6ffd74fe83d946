// Apart from look-up.ts, which is in the page's first download, so that the hashing of ids is not.
import type { Catalog } from '../model/types';
import { namePartOf } from './ids';
import { type Index, indexed, productWithId } from './look-up';

const byNamePart = indexed(({ ids }) => {
  const index: Index = new Map();
  ids.map(namePartOf).forEach((part, product) => index.set(part, index.has(part) ? undefined : product));
  return index;
});

/**
 * For trails and models, which hold nothing but ids: where a row has been edited since, the only product of its name
 * stands for it. That is sure enough to rank by, but not to show as what a shopper saved or chose.
 */
export function likelyProductWithId(catalog: Catalog, id: string): number | undefined {
  return productWithId(catalog, id) ?? byNamePart(catalog, namePartOf(id));
}
