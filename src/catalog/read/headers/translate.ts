import { anyOf } from '../../model/pattern';
import { headerWords, withoutAccents } from './header-words';

/**
 * English header words, each with a list of what stands for it in other languages or in short. Entries are in lower
 * case, accents do not count, and `^` and `$` tie an entry to the start and the end of a header.
 * Of two entries that start at one word the earlier wins, so phrases come first.
 */
export type Vocabulary = [english: string, others: string][];

/** Chinese, Japanese and Korean need no space between words, so only these letters run a word on. */
const LETTER = '[a-zа-яіїєα-ωđ]';
const WORD_START = `(?<!${LETTER})(?!(?<=\\d)[a-z])`;
const WORD_END = `(?!${LETTER})(?!(?<=[a-z])\\d)`;
const CHANGE_OF_SCRIPT = /(?<=[a-z])(?=[\u1100-\ud7ff])|(?<=[\u1100-\ud7ff])(?=[a-z])/g;

/**
 * Makes the function that puts a header into English words, so that one pattern serves every language:
 * "Gewicht (kg)" becomes "weight kg". A header that needs no other words is returned as it is.
 */
export function translator(vocabulary: Vocabulary): (header: string) => string {
  const entries = vocabulary.map(([, others]) => `(${withoutAccents(anyOf(others))})`);
  const term = new RegExp(`${WORD_START}(?:${entries.join('|')})${WORD_END}`, 'g');
  return (header) => {
    const words = headerWords(header).replace(CHANGE_OF_SCRIPT, ' ');
    const english = (header.includes('%') ? `${words} percent` : words).replace(
      term,
      (_, ...groups: unknown[]) => ` ${vocabulary[groups.findIndex(Boolean)]![0]} `,
    );
    return english === words ? header : headerWords(english);
  };
}
