import { InputError } from '../../catalog/model/input-error';
import { inSentence } from '../../catalog/model/letter-case';
import type { AttributeKind } from '../../catalog/model/types';
import { isNewAttribute } from '../../catalog/read/columns/meanings';
import { headerWords } from '../../catalog/read/headers/header-words';
import type { Field } from '../../catalog/read/profile/field';
import { isDepartment } from '../../catalog/read/profile/roles';
import { NO_WORDS, YES_WORDS } from '../../catalog/read/readers/spelling';
import { type Cells, shareOf } from '../../catalog/read/table/cells';
import { parseHeader } from './header-label';
import { holdsNumbers, numberField } from './number-field';
import type { Trait } from './traits';
import { flagTitles, numberTitles, wordingOf } from './wording';

const YES = `^(?:${YES_WORDS}|included|standard)$`;
const NO = `^(?:${NO_WORDS}|not (?:included|on offer))$`;
const ANSWER = new RegExp(`${YES}|${NO}`, 'i');

const MOST_CATEGORIES = 200;
const LONGEST_CATEGORY = 40;

const VERBS: [RegExp, string][] = [
  [/^colou?r$/, 'come in'],
  [/^size$/, 'come in size'],
  [/^material$/, 'are made of'],
  [/^fuel(?: type)?$/, 'run on'],
];

/** What sort of attribute a column's cells make, if any. */
export function kindOf(cells: Cells): AttributeKind | undefined {
  const { texts, codes, correction, header } = cells;
  if (isNewAttribute(correction?.meaning)) return correction.meaning;
  if (correction?.levels) return 'ordered';
  const isCounted = /\b(?:number|num|count|ports|slots)\b/.test(headerWords(header));
  const isAnswers =
    shareOf(cells, (text) => ANSWER.test(text)) >= 0.95 && !texts.some((text) => /^[2-9]$/.test(text));
  if (isAnswers && !(isCounted && holdsNumbers(cells))) return 'flag';
  if (holdsNumbers(cells)) return isDepartment(cells) ? undefined : 'number';
  const isWorded = (text: string): boolean =>
    (text.length <= LONGEST_CATEGORY || isDepartment(cells)) &&
    !/^(?:https?:|\d{4}-\d\d|\d+[./]\d+[./]\d+)|@/.test(text);
  const repeats = texts.length <= Math.min(MOST_CATEGORIES, Math.max(7, codes.length * 0.6));
  return (repeats && shareOf(cells, isWorded) >= 0.9) || correction?.show ? 'category' : undefined;
}

const literally = (text: string): string => `^${text.replace(/[\\^$.*+?()[\]{}|]/g, '\\$&')}$`;

/** The field that reads a column as an attribute of its own. Its key is left to the caller. */
export function columnField(
  cells: Cells,
  kind: AttributeKind,
  isCarried: boolean,
  taken: Set<Trait>,
): { field: Field; trait?: Trait } {
  const heading = parseHeader(cells.written || cells.header || cells.title);
  const { levels, label = heading.label } = cells.correction ?? {};
  const noun = inSentence(label);
  const attribute = { key: '', label, noun, kind, better: null, importance: 1, noticeable: 0 };
  const worded = { reader: 'spelling' as const, headers: [] };
  switch (kind) {
    case 'number': {
      const { field, attribute: own, trait } = numberField(cells, heading, isCarried, taken);
      return {
        field: { ...field, attribute: { ...attribute, ...own, noun: inSentence(own.label!) } },
        trait,
      };
    }
    case 'flag': {
      const spellings: Field['spellings'] = [
        [false, NO],
        [true, YES],
      ];
      return {
        field: { ...worded, spellings, attribute: { ...attribute, wording: wordingOf(flagTitles(noun)) } },
      };
    }
    case 'ordered': {
      if (!levels?.length)
        throw new InputError(`In the settings, "${cells.title}" is ordered but lists no levels.`);
      const spellings: Field['spellings'] = levels.map((level) => [level, literally(level)]);
      return {
        field: {
          ...worded,
          spellings,
          attribute: { ...attribute, wording: wordingOf(numberTitles(noun, false)) },
        },
      };
    }
    case 'category': {
      const words = headerWords(cells.header);
      const verb = isDepartment(cells)
        ? 'are listed as'
        : VERBS.find(([pattern]) => pattern.test(words))?.[1];
      return {
        field: {
          ...worded,
          open: true,
          paths: isDepartment(cells),
          attribute: { ...attribute, ...(verb && { verb }) },
        },
      };
    }
  }
}
