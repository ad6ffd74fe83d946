import type { Catalog } from '../../../catalog/model/types';

/** A shop may call its laptops something else, but only theirs have processor estimates. */
export function holdsLaptops({ noun, columns }: Catalog): boolean {
  return (
    noun.one === 'laptop' ||
    columns.some(({ attribute }) => attribute.key === 'cpu' && attribute.style === 'score')
  );
}
