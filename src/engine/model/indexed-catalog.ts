import { productWithId } from '../../catalog/identity/look-up';
import { InputError } from '../../catalog/model/input-error';
import type { Catalog } from '../../catalog/model/types';
import { type Bitset, bitsetOf } from './bitset';
import { indexColumn, type IndexedColumn } from './indexed-column';

/** A catalog made ready for the engine, which knows a product by its index. */
export interface IndexedCatalog extends Catalog {
  size: number;
  /** Every product, as a list and as a set. */
  everything: Uint32Array;
  all: Bitset;
  columns: IndexedColumn[];
  /** Both throw an `InputError` for a name that the catalog does not have. */
  columnOf: (attribute: string) => IndexedColumn;
  productOf: (id: string) => number;
}

export function indexCatalog(catalog: Catalog): IndexedCatalog {
  const size = catalog.ids.length;
  const everything = new Uint32Array(size).map((_, product) => product);
  const columns = catalog.columns.map(indexColumn);
  const byKey = new Map(columns.map((column) => [column.attribute.key, column]));

  return {
    ...catalog,
    size,
    everything,
    all: bitsetOf(size, () => true),
    columns,
    columnOf(attribute) {
      const column = byKey.get(attribute);
      if (column) return column;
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
