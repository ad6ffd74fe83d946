/** Several times the longest real title. It bounds the work on a description pasted into a cell. */
const LONGEST_TEXT = 1000;

const TRADEMARKS = /[®™©]|\((?:r|tm)\)/g;
const GENERATION_SIGNS = /(?<=\d)(?:-?го)? ?(?:世代|代|세대|поколен)/g;
/** The one line of processors whose numbers say nothing without its name. */
const RYZEN_IN_OTHER_SCRIPTS = /锐龙|銳龍|라이젠|ライゼン|райзен/g;
const ACCENTED = /[ªºà-žᵉ]+/g;
// Lone spaces are left alone, which spares most of the replacements.
const SEPARATORS = /[^a-z\d_]{2,}|[^a-z\d_ ]/g;
const DECIMAL_POINT = /(\d)\.(?=\d)/g;
const UNIT_AFTER_SPACE = /\b(\d[\d_]*) (?=(?:[gtm]b|[gm]?hz|nits|mah|wh|rpm)\b|x \d{3})/g;
/** Marketplace titles boast of a part that the product does not have: "Ryzen 5 5500U (Beats i7-1165G7)". */
const COMPARISON =
  /\b(?:beats?|outperforms?|(?:faster|better) than|(?:comparable|similar|equivalent) to|vs) (?:(?:intel|amd|nvidia|core|ultra|ryzen|celeron|pentium|geforce|[rg]tx|[ir]?\d) )*(?:[a-z]{0,3}\d{3,5}(?:[a-z]{1,2}\d?)?(?: ti)?|i\d|(?<=ryzen )\d)\b ?/g;

/** Most texts have nothing for `withoutSigns` to do, and one test spares its passes. */
const MAY_HAVE_SIGNS = /[^ -~]|\((?:r\)|tm\)|>)/;

function withoutSigns(text: string): string {
  return text
    .replace(TRADEMARKS, ' ')
    .replace(GENERATION_SIGNS, 'th gen ')
    .replace(RYZEN_IN_OTHER_SCRIPTS, ' ryzen ')
    .replace(ACCENTED, (letters) => letters.normalize('NFKD').replace(/\p{M}/gu, ''))
    .replaceAll('(>', ' beats ');
}

/**
 * Lower-case words with single spaces, the only form that the patterns in this folder have to know.
 * A quantity stays one word, so that no model number is found in it:
 * "Core™ i5-8250U, 3.4 GHz" becomes "core i5 8250u 3_4ghz".
 */
export function plainWords(text: string): string {
  const lower = text.slice(0, LONGEST_TEXT).toLowerCase();
  return (MAY_HAVE_SIGNS.test(lower) ? withoutSigns(lower) : lower)
    .replace(DECIMAL_POINT, '$1_')
    .replace(SEPARATORS, ' ')
    .replace(UNIT_AFTER_SPACE, '$1')
    .replace(COMPARISON, '')
    .trim();
}

/** Any short ending makes an ordinal: "13th Gen", "13e génération", "13. Generation". "ThinkBook 14 Gen 2" has none. */
const ORDINAL_GENERATION =
  /\b(\d\d?)(?:[a-z]{1,3} ?ge[nr]| ?gen(?! ?\d\b)|(?<=\bi[3579] \d\d?)th\b|th(?= (?:intel |core )*i[3579]\b))/;

/** Reads "13th Gen", but not "Gen 11", which counts a laptop's own generations. */
export function statedGeneration(words: string): number | undefined {
  const match = ORDINAL_GENERATION.exec(words);
  return match ? Number(match[1]) : undefined;
}
