import type { Catalog, Value } from '../catalog/model/types';
import { likelyProductWithId } from '../catalog/identity/likely-look-up';
import { priceOf } from '../catalog/model/column';

/** Enough to recognise a product that a trail names by its id. */
export interface ProductLabel {
  name: string;
  price: Value | undefined;
}

/** By id. A product that has left the catalog is absent. */
export function labelsOf(catalog: Catalog, products: readonly string[]): Map<string, ProductLabel> {
  const labels = new Map<string, ProductLabel>();
  for (const id of products) {
    const at = likelyProductWithId(catalog, id);
    if (at !== undefined) labels.set(id, { name: catalog.names[at]!, price: priceOf(catalog, at) });
  }
  return labels;
}
