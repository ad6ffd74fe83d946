import { productWithId } from '../../catalog/identity/look-up';
import { InputError } from '../../catalog/model/input-error';
import type { Catalog } from '../../catalog/model/types';
import { type Bitset, bitsetOf } from './bitset';
import { type Scale, toScale } from './indexed-column';

/** A catalog made ready for the engine, which knows a product by its index. */
export interface Shelf {
  catalog: Catalog;
  size: number;
  /** Every product, as a list and as a set. */
  everything: Uint32Array;
  all: Bitset;
  scales: Scale[];
  /** Both throw an `InputError` for a name that the catalog does not have. */
  scaleOf: (attribute: string) => Scale;
  productOf: (id: string) => number;
}

export function toShelf(catalog: Catalog): Shelf {
  const size = catalog.ids.length;
  const everything = new Uint32Array(size).map((_, product) => product);
  const scales = catalog.columns.map(toScale);
  const byKey = new Map(scales.map((scale) => [scale.attribute.key, scale]));

  return {
    catalog,
    size,
    everything,
    all: bitsetOf(size, () => true),
    scales,
    scaleOf(attribute) {
      const scale = byKey.get(attribute);
      if (scale) return scale;
      const known = [...byKey.keys()].join(', ');
      throw new InputError(`This catalog has no attribute "${attribute}", only ${known}.`);
    },
    productOf(id) {
      const product = productWithId(catalog, id);
      if (product === undefined) throw new InputError(`This catalog has no product with the id "${id}".`);
      return product;
    },
  };
}
