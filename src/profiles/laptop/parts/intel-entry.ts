import { capitalised } from '../../../catalog/model/letter-case';
import { FAMILY, MODEL, type BuiltIn, type Family, type Processor } from './estimate';
import { stepAt, type StepTable } from './step-table';

// Celeron, Pentium, Atom and the N series. Scores step between two and four cores within a generation.
const N_FOUR_DIGITS: StepTable = {
  2800: 4.2,
  2900: 7.5,
  3000: 4.6,
  3150: 8.5,
  3350: 6.5,
  3450: 11,
  3500: 8.5,
  3700: 9.5,
  4000: 9.5,
  4100: 16,
  4200: 12,
  4500: 13,
  5000: 18,
  5095: 24,
  6000: 26,
};
const N_THREE_DIGITS: StepTable = {
  50: 20,
  95: 40,
  100: 38,
  150: 41,
  250: 43,
  300: 56,
  305: 66,
  350: 58,
  355: 68,
};
/** Cut-down Core dies: 3205U, 4405Y, 7505. */
const CORE_BASED: StepTable = {
  1000: 8,
  2000: 9.5,
  3200: 10,
  3500: 11,
  3800: 13,
  4400: 19,
  5200: 15,
  5400: 22,
  6300: 19,
  6400: 24,
  7300: 38,
  7500: 36,
  8500: 58,
};

const FAMILY_NAME = /\b(celeron|pentium|atom)\b(?: (gold|silver))?/;
const N_MODEL = /\bn ?([2-6]\d\d[05678])\b|\bn(50|9[57]|[12][05]0|3[05][05])\b/;
const CORE_BASED_MODEL = /\b([1-6]\d\d[05-8][uy]|[678][35]05|[78][35]00)\b/;
const ATOM_MODEL = /\bz([238]\d{3})[a-g]?\b/;

export function readIntelEntry(words: string): Processor | Family | undefined {
  const [, family, metal] = FAMILY_NAME.exec(words) ?? [];
  const label = family ? capitalised(family) + (metal ? ` ${capitalised(metal)}` : '') : 'Intel';
  const numbered = readNSeries(words, label);
  if (numbered || !family) return numbered;

  if (family === 'atom') {
    const digits = ATOM_MODEL.exec(words)?.[1];
    if (digits) return entry(`Atom Z${digits}`, stepAt({ 2000: 2.5, 3000: 5, 8000: 6, 8500: 7.5 }, +digits));
    if (!/^atom\b|\bintel\b/.test(words)) return undefined;
  }
  const model = CORE_BASED_MODEL.exec(words)?.[1];
  if (model) {
    const score = stepAt(CORE_BASED, parseInt(model)) * (model.endsWith('y') ? 0.72 : 1);
    return entry(`${label} ${model.toUpperCase()}`, score);
  }
  return { maker: 'intel', name: label, specificity: FAMILY };
}

function readNSeries(words: string, label: string): Processor | undefined {
  const match = N_MODEL.exec(words);
  if (!match) return undefined;
  const [text, long, short] = match;
  // Laptops have such names too (Lenovo N100, Inspiron N5110), so the maker or family must come just before.
  const before = words.slice(Math.max(0, match.index - 30), match.index);
  if (text !== words && !/\b(?:intel|celeron|pentium|processor|i3|core 3)\b/.test(before)) return undefined;
  if (long)
    return /\bi[357]\b/.test(words) ? undefined : entry(`${label} N${long}`, stepAt(N_FOUR_DIGITS, +long));
  const number = Number(short);
  const prefix = number >= 350 ? 'Core 3 ' : number >= 300 ? 'Core i3-' : 'Intel ';
  return entry(`${prefix}N${number}`, stepAt(N_THREE_DIGITS, number));
}

/** In this class the graphics grew in step with the processor. */
const GRAPHICS_BY_SCORE: StepTable<BuiltIn> = {
  0: ['HD Graphics', 0.8],
  9: ['Intel Graphics', 1.2],
  13: ['Intel Graphics', 1.8],
  24: ['UHD Graphics', 2.6],
  36: ['UHD Graphics', 3.4],
  55: ['UHD Graphics', 5],
};

function entry(name: string, score: number): Processor {
  return { maker: 'intel', name, score, specificity: MODEL, graphics: stepAt(GRAPHICS_BY_SCORE, score) };
}
