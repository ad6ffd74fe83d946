import { headerWords, withoutAccents } from '../headers/headers';
import type { Cells } from '../table/cells';
import { FURTHER_WORDS } from './vocabulary';

/** Chinese, Japanese and Korean need no space between words, so only these letters run a word on. */
const LETTER = '[a-zа-яіїєα-ωđ]';
const TERM = new RegExp(
  `(?<!${LETTER})(?:${FURTHER_WORDS.map(([, others]) => `(${withoutAccents(others)})`).join('|')})(?!${LETTER})`,
  'g',
);
const CHANGE_OF_SCRIPT = /(?<=[a-z])(?=[\u1100-\ud7ff])|(?<=[\u1100-\ud7ff])(?=[a-z])/g;

/** A header in the words that the profiles know, or undefined where it needs no others. */
export function plainWords(header: string): string | undefined {
  const words = headerWords(header).replace(CHANGE_OF_SCRIPT, ' ');
  const plain = (header.includes('%') ? `${words} percent` : words).replace(
    TERM,
    (_, ...groups: unknown[]) => ` ${FURTHER_WORDS[groups.findIndex(Boolean)]![0]} `,
  );
  return plain === words ? undefined : headerWords(plain);
}

export function retold(cells: Cells): Cells {
  const header = plainWords(cells.header);
  return header ? { ...cells, header, written: cells.header } : cells;
}
