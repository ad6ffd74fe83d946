import { matches, type Pattern } from '../../model/pattern';

/** What a column means is told from the start of its header. */
const CHARACTERS_READ = 200;

/** Letters that Unicode does not take apart into a plain letter and an accent. */
const PLAIN_LETTERS: Record<string, string> = { ı: 'i', ł: 'l', ß: 'ss' };

export const withoutAccents = (text: string): string => text.normalize('NFD').replace(/\p{M}/gu, '');

const MOST_REMEMBERED = 5000;
/** Each header is asked about once for every pattern of every field. */
const remembered = new Map<string, string>();

/** "ScreenResolution", "Price_euros" and "Résolution (px)" as lower-case words without accents. */
export function headerWords(header: string): string {
  const start = header.slice(0, CHARACTERS_READ);
  let words = remembered.get(start);
  if (words === undefined) {
    if (remembered.size === MOST_REMEMBERED) remembered.clear();
    words = withoutAccents(start.replace(/([a-z]{2})([A-Z])/g, '$1 $2'))
      .toLowerCase()
      .replace(/[ıłß]/g, (letter) => PLAIN_LETTERS[letter]!)
      .replace(/[^\p{L}\d]+/gu, ' ')
      .trim();
    remembered.set(start, words);
  }
  return words;
}

/** The position of the first pattern that a header matches, or -1. */
export function headerRank(patterns: readonly Pattern[], header: string): number {
  const words = headerWords(header);
  return patterns.findIndex((pattern) => matches(pattern, words));
}

export function headerMatches(pattern: Pattern | undefined, header: string): boolean {
  return pattern !== undefined && matches(pattern, headerWords(header));
}

/** The first column whose header matches. */
export function headed<Column extends { header: string }>(
  columns: readonly Column[],
  pattern: RegExp,
): Column | undefined {
  return columns.find(({ header }) => pattern.test(headerWords(header)));
}
