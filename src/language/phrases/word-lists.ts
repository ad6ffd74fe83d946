// Turns word lists into regular expressions over a line: the words of a text, each with a space on both sides.
import type { InContext, WordList } from '../../profiles/words/word-list';
import { memoised } from '../columns/memoised';
import { plainText } from '../tokens/tokens';

/** One way for a list to match. */
interface Alternative {
  pattern: string;
  /** The words that it can start with. Undefined stands for any word. */
  starts: (string | undefined)[];
  mayBeEmpty?: boolean;
}

/** A word takes in the space before it, but in the words that lead up to a phrase, the space after it. */
type Spaced = 'before' | 'after';

const spaced = (pattern: string, side: Spaced): string =>
  side === 'before' ? ` (?:${pattern})` : `(?:${pattern}) `;

/** Most phrases are plain already, and tokenising them all would slow the first request. */
const plainPhrase = (phrase: string): string =>
  /^[a-z ]+$/i.test(phrase) ? phrase.toLowerCase() : plainText(phrase.replace(/\s+/g, ' '));

function ofPhrases(list: string, side: Spaced): Alternative {
  const phrases = list.split(/,\s+/).map(plainPhrase);
  const longestFirst = phrases.toSorted((a, b) => b.length - a.length).join('\n');
  return {
    pattern: spaced(longestFirst.replace(/[$()*+.?[\\\]^{|}]/g, '\\$&').replaceAll('\n', '|'), side),
    starts: phrases.map((phrase) => phrase.split(' ', 1)[0]),
  };
}

function either(list: WordList, side: Spaced = 'before'): Alternative {
  const all = alternativesOf(list, side);
  return {
    pattern: `(?:${all.map(({ pattern }) => pattern).join('|')})`,
    starts: all.flatMap(({ starts }) => starts),
  };
}

function followedBy(head: Alternative, tail: Alternative): Alternative {
  return {
    pattern: head.pattern + tail.pattern,
    starts: head.mayBeEmpty ? [...head.starts, ...tail.starts] : head.starts,
    mayBeEmpty: head.mayBeEmpty && tail.mayBeEmpty,
  };
}

function inContext({ words, after, notAfter, before, notBefore }: InContext): Alternative[] {
  const behind = (sign: string, list?: WordList): string =>
    list ? `(?= (?<${sign}${either(list, 'after').pattern}))` : '';
  const ahead = (sign: string, list?: WordList): string => (list ? `(?${sign}${either(list).pattern})` : '');
  const lead = behind('=', after) + behind('!', notAfter);
  const tail = ahead('=', before) + ahead('!', notBefore);
  return alternativesOf(words, 'before').map((one) => ({ ...one, pattern: lead + one.pattern + tail }));
}

/** They are kept apart, because one regular expression would find the first that fits and not the longest. */
function alternativesOf(list: WordList, side: Spaced): Alternative[] {
  if (typeof list === 'string') return [ofPhrases(list, side)];
  if (list instanceof RegExp) return [{ pattern: spaced(list.source, side), starts: [undefined] }];
  if (Array.isArray(list)) return list.flatMap((one) => alternativesOf(one, side));
  if ('inOrder' in list) {
    return list.inOrder
      .map((part) => alternativesOf(part, side))
      .reduce((heads, tails) => heads.flatMap((head) => tails.map((tail) => followedBy(head, tail))));
  }
  if ('optional' in list) {
    const { pattern, starts } = either(list.optional, side);
    return [
      { pattern: `${pattern}{0,${list.times === Infinity ? '' : list.times}}`, starts, mayBeEmpty: true },
    ];
  }
  if ('whole' in list) {
    const { pattern, starts } = either(list.whole, side);
    return [{ pattern: side === 'before' ? `${pattern}(?= )` : `(?<= )${pattern}`, starts }];
  }
  return inContext(list);
}

const lineOf = memoised((words: readonly string[]) => {
  let length = 0;
  return {
    line: ` ${words.join(' ')} `,
    offsets: words.map((word) => (length += word.length + 1) - word.length - 1),
  };
});

/** The longest phrase that starts at a word: the first list that has it, and how many words it is. */
export type ListMatcher = (
  words: readonly string[],
  at: number,
) => { list: number; length: number } | undefined;

export function createListMatcher(lists: readonly WordList[]): ListMatcher {
  const byStart = new Map<string | undefined, { list: number; pattern: string; expression?: RegExp }[]>();
  lists.forEach((words, list) => {
    for (const { pattern, starts } of alternativesOf(words, 'before')) {
      const candidate = { list, pattern };
      for (const start of new Set(starts)) byStart.set(start, [...(byStart.get(start) ?? []), candidate]);
    }
  });
  return (words, at) => {
    const { line, offsets } = lineOf(words);
    let best: ReturnType<ListMatcher>;
    for (const start of [words[at], undefined]) {
      for (const candidate of byStart.get(start) ?? []) {
        const expression = (candidate.expression ??= new RegExp(`${candidate.pattern}(?= )`, 'y'));
        expression.lastIndex = offsets[at]!;
        const match = expression.exec(line);
        if (!match) continue;
        const [{ list }, length] = [candidate, match[0].split(' ').length - 1];
        if (!best || (length - best.length || best.list - list) > 0) best = { list, length };
      }
    }
    return best;
  };
}

/** Looks for a list's phrases in plain text, and gives the words that it found. */
function finder(
  lead: string,
  tail: string,
): (list: WordList, text: string | undefined) => string | undefined {
  const compiled = new Map<WordList, RegExp>();
  return (list, text = '') => {
    if (!compiled.has(list)) compiled.set(list, new RegExp(lead + either(list).pattern + tail));
    return compiled.get(list)!.exec(` ${text} `)?.[0].trim();
  };
}

export const findAnywhere = finder('', '(?= )');
export const findAtStart = finder('^', '(?= )');
/** The last word may go on: "mac" begins "macbook". */
export const findBeginning = finder('^', '');
export const findExactly = finder('^', ' $');
