import type { Catalog, Value } from '../catalog/model/types';

/** Enough to recognise a product that a trail names by its id. */
export interface Tag {
  name: string;
  price: Value | undefined;
}

/** By id. A product that has left the catalog is absent. */
export function tagsOf({ ids, names, columns }: Catalog, products: readonly string[]): Map<string, Tag> {
  const wanted = new Set(products);
  const prices = columns.find(({ attribute }) => attribute.style === 'money');
  const tagOf = (at: number): Tag => ({ name: names[at]!, price: prices?.levels[prices.codes[at]!] });
  return new Map(ids.flatMap((id, at) => (wanted.has(id) ? [[id, tagOf(at)]] : [])));
}
