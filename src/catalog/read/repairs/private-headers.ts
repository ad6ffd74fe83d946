import { headerWords } from '../headers/headers';
import type { Cells } from '../table/cells';

/** Words that may stand beside a term of trade, as in "Unit price FOB (USD)". */
const PRICED = '(?:unit|price|pricing|net|ex|inc|vat|usd|eur|gbp|cad|aud|cny|rmb|inr)';

/** A term that means something else within a longer header, as in "Key fob" or "Map updates". */
const alone = (terms: string): RegExp => new RegExp(`^(?:${PRICED} )*(?:${terms})(?: ${PRICED})*$`);

const PRIVATE = [
  // What the shop pays
  /\b(?:nett?|our|last|avg|average|unit) buy\b|\bbuy(?:ing)? (?:rate|nett?)\b|\bwe (?:pay|buy)\b|\bnet net\b/,
  /\b(?:ex ?(?:works|factory)|exw|ab werk|disti|(?:factory|transfer|import|supply|fob|cif) price)\b/,
  alone('buy|buying|fob|cif|cfr|fca|ddp|freight(?: in)?|(?:import|customs) dut(?:y|ies)'),
  // The least that it may ask
  /\bmin(?:imum)? (?:advertised|selling|resale)\b|\bprice floor\b/,
  alone('u?map|umrp'),
  // Where it buys. A "Power source" is a spec.
  /^(?:(?:supply|product|item|buying) )?sourced?(?: (?:name|company|shop|store|url|link|sku|id|code|price))?$/,
  /\b(?:sourcing|source of supply|importer|consignor|drop ?shipper|bezugsquelle|po (?:number|no))\b/,
  /\b(?:bought|buy|ordered|sourced|supplied|obtained|acquired) (?:from|by|via)\b/,
];

/** Marks the private columns that `private.ts` does not know. Ids go by its list, so that one cannot grow. */
export function markedIfPrivate(cells: Cells): Cells {
  const words = [cells.title.replace(/ \(\d+\)$/, ''), cells.header].map(headerWords);
  const isMarked = PRIVATE.some((pattern) => words.some((text) => pattern.test(text)));
  return isMarked ? { ...cells, isMarkedPrivate: true } : cells;
}
