import type { Catalog } from '../../catalog/model/types';
import { columnOf } from '../columns/counts';

/** A shop may call its laptops something else, but only theirs have processor estimates. */
export function holdsLaptops(catalog: Catalog): boolean {
  return catalog.noun.one === 'laptop' || columnOf(catalog, 'cpu')?.attribute.style === 'score';
}
