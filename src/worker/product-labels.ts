import type { Catalog, Value } from '../catalog/model/types';

/** Enough to recognise a product that a trail names by its id. */
export interface ProductLabel {
  name: string;
  price: Value | undefined;
}

/** By id. A product that has left the catalog is absent. */
export function labelsOf(
  { ids, names, columns }: Catalog,
  products: readonly string[],
): Map<string, ProductLabel> {
  const wanted = new Set(products);
  const prices = columns.find(({ attribute }) => attribute.style === 'money');
  const labelOf = (at: number): ProductLabel => ({
    name: names[at]!,
    price: prices?.levels[prices.codes[at]!],
  });
  return new Map(ids.flatMap((id, at) => (wanted.has(id) ? [[id, labelOf(at)]] : [])));
}
