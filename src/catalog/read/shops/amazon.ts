import { mapTexts } from '../table/cells';
import { type Table, withChanged } from '../table/table';
import { withOffer } from './offer';

/** Grades 1 to 8 are used or collectible. */
const amazonCondition = (code: string): string =>
  code
    .replace(/^11$/, 'New')
    .replace(/^10$/, 'Refurbished')
    .replace(/^[1-8]$/, 'Used');

export function fromAmazon(table: Table): Table {
  const graded = withChanged(table, /^item condition$/, (cells) => mapTexts(cells, amazonCondition));
  return withOffer(graded, { shop: 'Amazon', prices: { regular: /^price$/ } });
}
