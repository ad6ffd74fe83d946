import { LAPTOP_WORDS } from '../../../profiles/laptop/header-words';
import { matches, type Pattern } from '../../model/pattern';
import type { Field, Profile } from '../profile/profile';
import type { Cells } from '../table/cells';
import { SHOP_WORDS } from './vocabulary';

const VOCABULARY = [...LAPTOP_WORDS, ...SHOP_WORDS];
const TERM = new RegExp(`\\b(?:${VOCABULARY.map(([, others]) => `(${others})`).join('|')})\\b`, 'g');

/** What a column means is told from the start of its header. */
const TELLING_LENGTH = 200;

/** Letters that Unicode does not take apart into a plain letter and an accent. */
const PLAIN_LETTERS: Record<string, string> = { ı: 'i', ł: 'l', ß: 'ss' };

export const withoutAccents = (text: string): string => text.normalize('NFD').replace(/\p{M}/gu, '');

/** "ScreenResolution", "Price_euros" and "Résolution (px)" as lower-case words without accents. */
export function headerWords(header: string): string {
  return withoutAccents(header.slice(0, TELLING_LENGTH).replace(/([a-z]{2})([A-Z])/g, '$1 $2'))
    .toLowerCase()
    .replace(/[ıłß]/g, (letter) => PLAIN_LETTERS[letter]!)
    .replace(/[^\p{L}\d]+/gu, ' ')
    .trim();
}

const MOST_REMEMBERED = 5000;
/** Each header is asked about once for every pattern of every field. */
const translated = new Map<string, string>();

/** A header's words, with those of other languages in English, so that one pattern serves them all. */
export function englishWords(header: string): string {
  const start = header.slice(0, TELLING_LENGTH);
  let words = translated.get(start);
  if (words === undefined) {
    if (translated.size === MOST_REMEMBERED) translated.clear();
    words = headerWords(start).replace(
      TERM,
      (_, ...groups: unknown[]) => VOCABULARY[groups.findIndex(Boolean)]![0],
    );
    translated.set(start, words);
  }
  return words;
}

/** The position of the first pattern that a header matches, or -1. */
export function headerRank(patterns: readonly Pattern[], header: string): number {
  const words = englishWords(header);
  return patterns.findIndex((pattern) => matches(pattern, words));
}

export function headerMatches(pattern: Pattern | undefined, header: string): boolean {
  return pattern !== undefined && matches(pattern, englishWords(header));
}

/** The first column whose header matches. */
export function headed(columns: readonly Cells[], pattern: RegExp): Cells | undefined {
  return columns.find(({ header }) => pattern.test(headerWords(header)));
}

export function isRuledOut(field: Field, header: string): boolean {
  return headerMatches(field.notHeaders, header);
}

/** How many different things of the profile a row of cells would name, were it the header. */
export function headerFit(profile: Profile, cells: readonly string[]): number {
  const words = cells.filter((cell) => !/^\W*\d/.test(cell)).map(englishWords);
  const meanings = [...Object.values(profile.roles), ...profile.fields.map((field) => field.headers)];
  return meanings.filter(([surest]) => words.some((header) => matches(surest, header))).length;
}

/** A heading as it reads inside a sentence. Abbreviations and names such as "USB" and "CarPlay" keep their case. */
export function inSentence(label: string): string {
  return label.replace(/\p{L}+/gu, (word) => (/^\p{Lu}\p{Ll}+$/u.test(word) ? word.toLowerCase() : word));
}
