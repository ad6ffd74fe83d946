import { familyOf } from '../../catalog/model/unit-families';
import type { Catalog } from '../../catalog/model/types';
import { catalogWords } from './catalog-words';
import { CUES } from '../english/cues';
import { EVERYDAY, LAST_RESORTS } from '../english/everyday';
import { FORMS } from '../english/forms';
import { type Habit, HABITS } from '../laptop/habits';
import { holdsLaptops } from '../laptop/recognise';
import { LAPTOP_WORDS, OFTEN_MISSPELT } from '../laptop/words';
import type { Meaning, Phrase } from './phrase';
import { remembered } from '../columns/memoised';
import { createCorrector } from './typos';

/** What the words at some place mean, and how many they are. */
export interface Found {
  meaning: Meaning;
  length: number;
}

/** All that is known of the words for one catalog. */
export interface Lexicon {
  catalog: Catalog;
  isLaptops: boolean;
  habits: Record<string, Habit | undefined>;
  /** Every phrase that starts at a word, the surest first. */
  lookUp: (words: readonly string[], at: number) => Found[];
  correct: (word: string) => string;
}

const LONGEST_CATALOG_PHRASE = 6;
const LONG_WORD = /^[a-z]{6,}$/;

const lineOf = remembered((words: readonly string[]) => {
  let length = 0;
  return {
    line: words.join(' '),
    starts: words.map((word) => (length += word.length + 1) - word.length - 1),
  };
});

function matcher(phrases: readonly Phrase[]): Lexicon['lookUp'] {
  const compiled = phrases.map(([pattern, meaning]) => ({
    meaning,
    expression: new RegExp(`(?:${pattern})(?= |$)`, 'y'),
  }));
  return (words, at) => {
    const { line, starts } = lineOf(words);
    const found: Found[] = [];
    for (const { meaning, expression } of compiled) {
      expression.lastIndex = starts[at]!;
      const match = expression.exec(line);
      if (match) found.push({ meaning, length: match[0].split(' ').length });
    }
    return found;
  };
}

function build(catalog: Catalog): Lexicon {
  const isLaptops = holdsLaptops(catalog);
  const own = catalogWords(catalog);
  const first = matcher([...FORMS, ...CUES, ...(isLaptops ? LAPTOP_WORDS : []), ...EVERYDAY]);
  const last = matcher(LAST_RESORTS);
  const inCatalog: Lexicon['lookUp'] = (words, at) =>
    words.slice(at, at + LONGEST_CATALOG_PHRASE).flatMap((_, more, next) => {
      const meaning = own.get(next.slice(0, more + 1).join(' '));
      return meaning ? { meaning, length: more + 1 } : [];
    });
  const lookUp: Lexicon['lookUp'] = (words, at) =>
    [first, inCatalog, last].flatMap((source) => source(words, at));
  // The plural of a short name is no safer than the name.
  const long = [...own].flatMap(([word, { is }]) =>
    is !== 'quality' && LONG_WORD.test(word.replace(/s$/, '')) ? word : [],
  );
  return {
    catalog,
    isLaptops,
    habits: isLaptops ? HABITS : {},
    lookUp,
    correct: createCorrector(
      [...long, ...(isLaptops ? OFTEN_MISSPELT.split(/\s+/) : [])],
      (word) => familyOf(word) !== undefined || lookUp([word], 0).length > 0,
    ),
  };
}

export const lexiconOf = remembered(build);
