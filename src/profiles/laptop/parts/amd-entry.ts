import { FAMILY, MODEL, type Family, type Processor } from './estimate';
import { stepAt, type StepTable } from './step-table';

/** AMD's families before Ryzen, by model number. The lowest A4 and A6 parts of the 9000s have two cores. */
const SCORES: Readonly<Record<string, StepTable>> = {
  e1: { 1000: 2.5, 6000: 3.6 },
  e2: { 1000: 3, 6000: 8, 9000: 6.5 },
  a4: { 1000: 5, 5000: 7.5, 6000: 9, 9000: 8 },
  a6: { 1000: 7, 5000: 9, 6000: 11, 8000: 10, 9000: 9.5 },
  a8: { 3000: 10, 6000: 12, 8000: 16 },
  a9: { 9400: 11, 9420: 12 },
  a10: { 4000: 13, 7000: 14, 8000: 17, 9000: 19 },
  a12: { 8000: 19, 9000: 20 },
  fx: { 7000: 16, 8000: 20, 9800: 21, 9830: 25 },
};
const GRAPHICS: Readonly<Record<string, number>> = { e1: 0.7, e2: 1, a4: 1.2, a6: 1.5, a8: 1.8, a9: 2 };
const ATHLON: Readonly<Record<string, number>> = {
  3015: 14,
  3020: 16,
  3045: 18,
  3050: 20,
  7120: 27,
  7220: 35,
};

// "A10" and "E2" are laptop names too, so the maker or a part's model number must go with them.
const FAMILY_NAME =
  /\b(amd (?:(?:dual|quad) core |pro |apu |[ae] series ){0,2})?(a(?:[4689]|1[02])|e[12]?|fx)\b(?: series)?(?: \2)?(?: ([1-9]\d\d[05][pecbm]?)\b)?/g;
const ATHLON_NAME = /\bathlon\b|\bamd(?= 30[12][05]c?e\b)/;
const ATHLON_MODEL = /\b(300|3[01][1245][05]|7[12]20)(ce|[uec])\b/;

export function readAmdEntry(words: string): Processor | Family | undefined {
  const athlon = ATHLON_NAME.exec(words);
  if (athlon) return readAthlon(words, athlon[0] === 'amd' ? 'AMD' : 'Athlon');
  if (!/\bamd\b|^(?:a\d\d?|e[12]|fx) \d{4}/.test(words)) return undefined;

  for (const [, maker, letters = '', model] of words.matchAll(FAMILY_NAME)) {
    const family = letters === 'e' ? 'e2' : letters;
    const steps = SCORES[family];
    if (!steps || !(maker || model)) continue;
    if (!model) return { maker: 'amd', name: `AMD ${family.toUpperCase()}`, specificity: FAMILY };
    return {
      maker: 'amd',
      name: `AMD ${`${family}-${model}`.toUpperCase()}`,
      score: stepAt(steps, parseInt(model)),
      specificity: MODEL,
      graphics: ['Radeon Graphics', GRAPHICS[family] ?? 3.2],
    };
  }
  return undefined;
}

function readAthlon(words: string, family: string): Processor | Family {
  const [, digits, suffix = ''] = ATHLON_MODEL.exec(words) ?? [];
  if (!digits) return { maker: 'amd', name: family, specificity: FAMILY };
  const ending = suffix === 'u' || suffix === 'c' ? suffix.toUpperCase() : suffix.replace('c', 'C');
  return {
    maker: 'amd',
    name: `${family} ${digits}${ending}`,
    score: ATHLON[digits] ?? 25,
    specificity: MODEL,
    graphics: digits.startsWith('7') ? ['Radeon 610M', 5] : ['Radeon Graphics', 3],
  };
}
