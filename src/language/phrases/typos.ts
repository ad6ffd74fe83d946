// Corrects slips of the finger, and leaves real words alone.
import SearchableMap from 'minisearch/SearchableMap';
import { NO_SLIPS, OFTEN_MISSPELT, RESPELLINGS } from '../english/spelling';

const CORRECTABLE = /^[a-z]{4,20}$/;
const SHORTEST = 5;
const LONG_ENOUGH_FOR_TWO_SLIPS = 10;

/** Spellings by ear. */
function soundalikes(word: string): string[] {
  return [word.replace('f', 'ph'), word.replace('k', 'c'), word.replace('z', 's')];
}

/** The word with two neighbours swapped, or with a letter doubled or no longer so. Its first letter stays. */
function fumbles(word: string): string[] {
  return Array.from({ length: word.length - 1 }, (_, before) => {
    const [head, letter, tail] = [word.slice(0, before + 1), word.charAt(before + 1), word.slice(before + 2)];
    const swapped = head + tail.charAt(0) + letter + tail.slice(1);
    return head.endsWith(letter) ? [swapped, head + tail] : [swapped, head + letter + letter + tail];
  }).flat();
}

/**
 * Corrects a word to one of ours that starts alike. Any that `isKnown` may have been fumbled, but only the long
 * words of the `vocabulary` may have a wrong letter, since short ones are too close to others ("apply" is not Apple).
 */
export function createCorrector(
  vocabulary: readonly string[],
  respellings: Record<string, string>,
  isKnown: (word: string) => boolean,
): (word: string) => string {
  const respelt = new Map(
    Object.entries({ ...RESPELLINGS, ...respellings }).flatMap(([word, slips]) =>
      slips.split(', ').map((slip) => [slip, word]),
    ),
  );
  const words = [...OFTEN_MISSPELT, ...vocabulary];
  const tree = SearchableMap.from(words.map((word): [string, true] => [word, true]));
  return (word) => {
    if (respelt.has(word) || !CORRECTABLE.test(word) || NO_SLIPS.has(word)) return respelt.get(word) ?? word;
    const fumbled = [...fumbles(word), ...(word.length > SHORTEST ? soundalikes(word) : [])].find(isKnown);
    if (fumbled !== undefined || word.length < SHORTEST) return fumbled ?? word;
    const near = [...tree.fuzzyGet(word, 2)]
      .filter(
        ([known, [, slips]]) =>
          (slips <= 1 || known.length >= LONG_ENOUGH_FOR_TWO_SLIPS) && known[0] === word[0],
      )
      .sort(([, [, a]], [, [, b]]) => a - b);
    return near[0]?.[0] ?? word;
  };
}
