import { findAgain, type Reference, referTo } from '../catalog/identity/references';
import type { Catalog } from '../catalog/model/types';

const EXAMPLES = 15;

/** Each product as it is now, or undefined where it is gone. */
export function currentReferences(catalog: Catalog, stored: readonly Reference[]): (Reference | undefined)[] {
  return stored.map((reference) => {
    const product = findAgain(catalog, reference);
    return product === undefined ? undefined : referTo(catalog, product, reference);
  });
}

/** A few products from all over the catalog, by which a newer copy of it is recognised. */
export function exampleReferences(catalog: Catalog): Reference[] {
  const size = catalog.ids.length;
  const count = Math.min(size, EXAMPLES);
  return Array.from({ length: count }, (_, at) => referTo(catalog, Math.floor(((at + 0.5) * size) / count)));
}
