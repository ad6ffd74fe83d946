import { currencyIn } from '../../model/currency';
import { anyOf, anyWord, matches, type Pattern } from '../../model/pattern';
import { headerWords } from '../headers/header-words';
import { isPrivate } from '../headers/private-headers';
import type { Cells } from '../table/cells';

/** Which price a header says that its column holds. */
export type PriceKind =
  | 'current'
  | 'plain'
  | 'retail'
  | 'regular'
  | 'unit'
  | 'total'
  | 'recommended'
  | 'sale'
  | 'former'
  /** Known to be no price that any shopper pays: a dealer's, an instalment. */
  | 'restricted'
  | 'unknown';

export interface PriceHeader {
  kind: PriceKind;
  tax?: 'included' | 'excluded';
  /** It has a word for a price. Without one, only the cells can show that it holds one. */
  namesPrice: boolean;
}

/** Some languages join it to its qualifier. */
const PRICE = /price|preis|prijs|pris\b|hinta|[价價]|\b(?:pricing|tari(?:f|fa|ffa)|cost)\b/;

/** Amounts of money, and facts about a price, that nobody would take for the product's price. */
const ANOTHER_MATTER = [
  anyWord(`shipping, delivery, range, drop, difference, change, history, log, currency, date, starts?, ends?,
    from date, until, ext(?! vat), extended, competitors?, warranty, rank, score, tier, index, sav(?:e|ings?),
    unit pricing, per (?!unit$|item$|piece$)\\w+`),
  '^(?:discount|tax|vat)(?: amount| value| rate)?$|^(?:sub ?|line )?total(?: amount| value)?$',
].join('|');

const RESTRICTED = `${anyWord(`members?, student, exchange, monthly, insta?l?lments?, emi, deposit, down ?payment,
  percent`)}|price [1-9](?:\\d|00)$`;

const TAX = '(?: (?:of|\\d+|percent|vat|tax|taxes|gst|iva|mwst|ust|btw|tva|moms))*';
const TAXED = new RegExp(`\\b(?:tax included|gross|incl?|including|with(?= vat| tax| gst))\\b${TAX}`, 'g');
const UNTAXED = new RegExp(`\\b(?:(?:tax )?nett?|excl?|excluding|ex(?! showroom))\\b${TAX}`, 'g');

/** Words that say nothing of who pays: the product, the currency and the scale. */
const NEUTRAL = `^${anyOf(`prices?, pricing, tarif, product, item, variant, offers, amount, value, each, in, the, por,
  000s?, thousands?, la(?:kh|c)s?, millions?, trieu, juta, [万萬만千]円?, cents?, pence, minor, units, whole,
  integer, local, zl, kc, kr, rm, tl, ft, rp, r, fr, us, đ, vnđ, บาท, [元円원], грн, лв`)}$`;

/** What may be left of a header without those words. Anything else is a qualifier that is not understood. */
const QUALIFIERS: [PriceKind, Pattern][] = [
  ['plain', anyOf('(?:), our, shop, store, listing, ex showroom')],
  ['current', anyOf('final, current, latest, selling, sell, sales, asking, actual')],
  ['retail', anyOf('retail, retail selling, public, publico, consumer, customer, pvp')],
  ['regular', anyOf('regular, normal, standard')],
  ['unit', anyOf('unit, per(?: unit| piece)?')],
  ['total', 'total'],
  ['recommended', anyOf('list, msrp, mrp, rrp, srp, (?:recommended|suggested)(?: retail)?')],
  ['sale', anyOf('sale, special, offer, discount, discounted, deal, promo')],
  ['former', anyOf('old, was, before(?: discount)?, previous, original, former, compare(?: at)?')],
];

/** Terms that name a price without the word. */
const TERMS = anyWord('msrp, mrp, rrp, srp, pvp, retail, sell, asking, was, compare at');

/** Whether a text, in English words, says that tax comes on top. */
export const saysUntaxed = (words: string): boolean =>
  /\b(?:ex|excl?|exclud\w+|net)\b.*\b(?:vat|tax|gst|mwst|btw)|\b(?:net prices?|prices? net)\b/.test(words);

/** `products` are words for the goods, as in "Laptop price". Undefined where the header rules a price out. */
export function priceHeader(cells: Cells, products: string[]): PriceHeader | undefined {
  // A price for one, among prices for larger numbers, is the plain one.
  const words = headerWords(cells.header.replace(/\(1\+?\)/, ''));
  if (matches(ANOTHER_MATTER, words)) return undefined;
  const tax = words.search(UNTAXED) >= 0 ? 'excluded' : words.search(TAXED) >= 0 ? 'included' : undefined;
  const rest = words.replace(UNTAXED, '').replace(TAXED, '');
  const isNeutral = (word: string): boolean =>
    matches(NEUTRAL, word) || products.includes(word) || (/^[a-z]+$/.test(word) && !!currencyIn(word));
  const qualifier = rest
    .split(' ')
    .filter((word) => word && !isNeutral(word))
    .join(' ');
  const known = QUALIFIERS.find(([, pattern]) => matches(`^${pattern}$`, qualifier))?.[0];
  const namesPrice = PRICE.test(words) || (known !== undefined && matches(TERMS, words));
  if (isPrivate(cells) || matches(RESTRICTED, rest)) return { kind: 'restricted', tax, namesPrice };
  // "EUR" alone heads a price, while "Amount" or a blank may head anything.
  const isUnderstood = namesPrice || (known === 'plain' && (tax ?? currencyIn(cells.title)) !== undefined);
  return { kind: (isUnderstood && known) || 'unknown', tax, namesPrice };
}
