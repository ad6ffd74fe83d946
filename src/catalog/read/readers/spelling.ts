import { matches, regex } from '../../model/pattern';
import type { Value } from '../../model/types';
import type { Field, ReaderFor } from '../profile/field';
import { type CellResult, UNREADABLE } from '../profile/finding';

export const YES_WORDS = 'yes|y|true|1|x|ja|s[iíì]|sim|oui|wahr|vrai|tak|evet|var|ya|✓';
export const NO_WORDS = 'no|n|false|0|none|nein|non|nee|não|falsch|faux|nie|hayır|yok|tidak|✗';

/** Case, spacing and punctuation do not tell values apart, except in "A+" and "7.5". */
const spellingKey = (text: string): string =>
  text.toLowerCase().replace(/(?!(?<=\d)[.,/]\d)[^\p{L}\d+]/gu, '') || text;

/** "Hoodies" from "Clothing > Hoodies". Of a list, one entry counts. */
export function lastStep(paths: string): string {
  const steps = paths.split(/ ?> ?/);
  return (steps.length > 1 ? steps.at(-1)! : paths).replace(/, (?!.*&).*/, '');
}

/** Of "ACME", "acme" and "Acme", the last reads best. */
const isMixedCase = (text: string): boolean => text !== text.toLowerCase() && text !== text.toUpperCase();

/** A category, level or yes/no. Where a text has several known spellings, the earliest counts. */
export const spellingReader: ReaderFor = ({ spellings = [], open, paths }, { texts }) => {
  const stated = (text: string): string => (paths ? lastStep(text) : text);
  const preferred = new Map<string, string>();
  for (const text of open ? texts.map(stated).sort() : []) {
    const key = spellingKey(text);
    const held = preferred.get(key);
    // "43 cm*" only adds a footnote's mark to "43 cm".
    if (held === undefined || !(isMixedCase(held) || text.startsWith(held))) preferred.set(key, text);
  }

  function read(cell: string): CellResult {
    const text = stated(cell);
    let earliest: { value: Value; index: number } | undefined;
    for (const [value, pattern] of spellings) {
      const index = text.search(regex(pattern));
      if (index >= 0 && index < (earliest?.index ?? Infinity)) earliest = { value, index };
    }
    if (earliest) return { value: earliest.value };
    // Beside known names a bare number is misplaced, but it may well be a size.
    if (!open || !(spellings.length > 0 ? /\p{L}/u : /[\p{L}\d]/u).test(text)) return UNREADABLE;
    const key = spellingKey(text);
    if (!preferred.has(key)) preferred.set(key, text);
    return { value: preferred.get(key)! };
  }

  return { read };
};

/** Every one of a field's values that a text spells. */
export function spellingsIn({ spellings = [] }: Field, text: string): string[] {
  return spellings.filter(([, pattern]) => matches(pattern, text)).map(([value]) => String(value));
}
