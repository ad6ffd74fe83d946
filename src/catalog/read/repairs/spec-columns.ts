import { englishWords } from '../headers/headers';
import { pivot } from '../shops/specs';
import { type Cells, perDistinct, textAt } from '../table/cells';
import { specsIn } from './spec-lists';

/** A spec never stands in for what the shop's own columns say of the offer. */
const NO_SPEC = /\b(?:name|title|model|series|sku|id|price|status|availab\w+|visib\w+|active|options?)\b/;

/** One column for each spec that these columns list. */
export function specColumns(lists: Cells[]): Cells[] {
  const specsOf = perDistinct(lists, (row) => lists.flatMap((cells) => specsIn(textAt(cells, row))));
  return pivot(lists[0]!.codes.length, 'spec', specsOf).filter(
    ({ header }) => !NO_SPEC.test(englishWords(header)),
  );
}
