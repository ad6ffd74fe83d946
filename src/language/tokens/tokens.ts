// Text to tokens, in the plain form that word lists are matched against.
import { WORD_SPACING } from '../../profiles/words-for';
import { readNumeral } from './numerals';

export interface Token {
  /** In lower case, without accents, apostrophes or "'s", and with numbers in digits. */
  text: string;
  /** Its place among the tokens, and its extent in the typed text. */
  at: number;
  start: number;
  end: number;
}

const anyOf = (words: readonly string[]): string => words.join('|');
const { beforeSmallNumber, afterOwnNumber, joinedToNumber, joinedToUnit } = WORD_SPACING;

const TOKEN = new RegExp(
  [
    // Thousands may be spaced, as in "1 200", but "16 512" and "Ryzen 7 800" are two numbers.
    String.raw`(?<!(?:${anyOf(beforeSmallNumber)}) )\d{1,3}(?:[ \u00a0\u202f'’](?:\d[05]0|\d99)(?!\d|-\d{3}| ?(?:[gt][bo]|${anyOf(afterOwnNumber)})))+`,
    // "1,299.99".
    /\d+(?:[.,]\d+)*/u,
    // "US$", and the "R" of "R15000".
    /(?:us|ca?|au?|nz|hk|sg?|mx|nt|r)\$/u,
    /[rp](?=\d{4}|\d+k|\d+[ ,]\d{3})/u,
    // The first words of "under900", "16gbram" and "superlight".
    String.raw`(?:rs|rm|rp|inr|usd|eur|gbp|php|under|below|upto|max|min|${anyOf(joinedToNumber)})(?:\.(?= ?\d)|(?=\d))`,
    `[gt]b(?=${anyOf(joinedToUnit)})`,
    /(?:super|mega|uber)(?=light|fast|cheap|portable|quick|sharp)/u,
    // Abbreviations whose signs end nothing: "approx. 900", "w/o".
    /(?:approx|max|min|incl|esp|vs|e\.g|i\.e)\.(?= ?[\p{Ll}\d$€£₹])|etc\.(?=[),?])|w\/o\b|w\//u,
    // Any other word, and any other sign.
    /\p{L}[\p{L}\p{M}\d]*(?:['’]\p{L}+)?/u,
    /''|’’|[<>]=|\n|\S/u,
  ]
    .map((kind) => (typeof kind === 'string' ? kind : kind.source))
    .join('|'),
  'giu',
);

const SAME_SIGNS = new Map(Object.entries({ '–': '-', '—': '-', '≤': '<=', '≥': '>=', '\n': ';', '×': 'x' }));

function plain(written: string): string {
  if (/^(?:''|’’|[”“″])$/.test(written)) return '"';
  const bare = written
    .normalize('NFKD')
    .replace(/[\u0300-\u036f]/g, '')
    .normalize('NFC')
    .toLowerCase();
  return SAME_SIGNS.get(written) ?? (bare.replace(/['’]s$|['’\s]|(?<=\p{L})\./gu, '') || "'");
}

/** The hyphen of "14-inch", "13- or" and "i5-1235U", but not that of "13-14" or "50k-60k". */
function joinsWords(text: string, at: number): boolean {
  const [before, after] = [text.slice(Math.max(0, at - 20), at), text.charAt(at + 1)];
  if (/^- (?:or|to) /.test(text.slice(at, at + 5))) return /\d$/.test(before);
  if (/\p{L}/u.test(after)) return /[\p{L}\d]$/u.test(before);
  return /\d/.test(after) && /(?<![\p{L}\d])\p{L}[\p{L}\d]*$/u.test(before);
}

function inDigits(tokens: readonly Token[]): Token[] {
  const words = tokens.map(({ text }) => text);
  const merged: Token[] = [];
  for (let from = 0; from < tokens.length;) {
    const { value = words[from]!, end = from + 1 } = readNumeral(words, from) ?? {};
    merged.push({
      text: String(value),
      at: merged.length,
      start: tokens[from]!.start,
      end: tokens[end - 1]!.end,
    });
    from = end;
  }
  return merged;
}

/** Words, numbers and signs. A number is parted from its unit, but a word keeps its digits: "16", "gb", "i5". */
export function tokenise(text: string): Token[] {
  const tokens: Token[] = [];
  for (const { 0: written, index: start } of text.matchAll(TOKEN)) {
    if (written === '-' && joinsWords(text, start)) continue;
    const isAnd =
      written === '+' &&
      text[start - 1] === ' ' &&
      /^ ?[\p{L}\p{Sc}\d<>~]/u.test(text.slice(start + 1, start + 3));
    tokens.push({
      text: isAnd ? '&' : plain(written),
      at: tokens.length,
      start,
      end: start + written.length,
    });
  }
  return inDigits(tokens);
}

/** A text in the form that phrases are matched against. */
export function plainText(text: string): string {
  return wordsOf(tokenise(text));
}

export function wordsOf(tokens: readonly { text: string }[]): string {
  return tokens.map(({ text }) => text).join(' ');
}
