import { FAMILY, GENERATION, MODEL, type BuiltIn, type Processor } from './estimate';
import { stepAt, type StepTable } from './step-table';
import { suggestsHighPower } from './words';

// Intel's names since 2024: "Core Ultra 7 155H" and "Core 5 120U". The hundreds digit is the series.
const ULTRA_SCORES: Readonly<Record<string, StepTable>> = {
  u: { 115: 92, 125: 112, 134: 98, 135: 114, 155: 118, 164: 102, 165: 120, 225: 135, 255: 142 },
  v: { 226: 142, 256: 152, 288: 158 },
  h: { 125: 172, 155: 195, 185: 218, 225: 210, 255: 245, 285: 260, 336: 220, 356: 258, 386: 272 },
  hx: { 235: 285, 255: 345, 275: 382, 290: 400 },
  '': { 322: 115, 325: 165, 332: 118, 335: 168, 355: 172 },
};
const CORE_SCORES: Readonly<Record<string, StepTable>> = {
  u: { 100: 88, 120: 115, 150: 122, 220: 117, 250: 124 },
  h: { 210: 160, 220: 185, 240: 198, 250: 212, 270: 225 },
  '': { 304: 72, 305: 100, 320: 110, 350: 118 },
};

/** The commonest part of each tier, by series. It stands in when the text gives no model number. */
const TYPICAL_ULTRA: Readonly<Record<string, StepTable>> = {
  5: { 1: 140, 2: 150, 3: 165 },
  7: { 1: 165, 2: 170, 3: 200 },
  9: { 1: 218, 2: 240, 3: 272 },
};
const HIGH_POWER_ULTRA: Readonly<Record<string, StepTable>> = {
  5: { 1: 172, 2: 210, 3: 220 },
  7: { 1: 195, 2: 280 },
  9: { 1: 218, 2: 350 },
};
const TYPICAL_CORE: StepTable = { 3: 88, 5: 118, 7: 130, 9: 225 };

const ULTRA = /\b(?:(?:core ?|intel )ultra ?|ultra ?(?=x?[579] \d{3}[uvh])|u(?=[579] \d{3}[uvh]))(x?[579])\b/;
const CORE = /\b(?:intel core ?|core ?(?=[3579] (?:\d{3}[uh]?\b|series|processor))|^core )([3579])\b/;
const MODEL_NUMBER = /^(?: processor)?(?: series [123])?(?: processor)? ([123]\d\d) ?(hx|[uvh]|)\b/;
const SERIES = /\bseries ([123])\b/;

export function readIntelUltra(words: string, year = 2024): Processor | undefined {
  const ultra = ULTRA.exec(words);
  const match = ultra ?? CORE.exec(words);
  if (!match) return undefined;
  const tier = match[1] ?? '';
  const family = `Core ${ultra ? 'Ultra ' : ''}${tier.toUpperCase()}`;

  const [, digits, suffix = ''] = MODEL_NUMBER.exec(words.slice(match.index + match[0].length)) ?? [];
  const steps = (ultra ? ULTRA_SCORES : CORE_SCORES)[suffix];
  const number = Number(digits);
  if (steps && digits && (suffix || number > 300)) {
    return {
      maker: 'intel',
      name: `${family} ${digits}${suffix.toUpperCase()}`,
      score: stepAt(steps, number),
      specificity: MODEL,
      graphics: ultra ? ultraGraphics(number, suffix) : ['Intel Graphics', 13],
    };
  }

  const stated = SERIES.exec(words)?.[1];
  const series = tier.startsWith('x') ? 3 : Number(stated ?? year - 2023);
  const bySeries = (suggestsHighPower(words) ? HIGH_POWER_ULTRA : TYPICAL_ULTRA)[tier.slice(-1)];
  return {
    maker: 'intel',
    name: stated ? `${family}, Series ${stated}` : family,
    score: ultra && bySeries ? stepAt(bySeries, series) : stepAt(TYPICAL_CORE, Number(tier)),
    specificity: stated ? GENERATION : FAMILY,
    graphics: ultra ? ['Arc Graphics', series > 1 ? 32 : 26] : ['Intel Graphics', 13],
  };
}

function ultraGraphics(number: number, suffix: string): BuiltIn {
  const isUltra5 = number % 100 < 50;
  if (number > 300) {
    // A final 8 marks the large graphics tile.
    if (number % 10 === 8) return isUltra5 ? ['Arc B370', 54] : ['Arc B390', 63];
    return ['Intel Graphics', number % 10 === 2 ? 15 : 27];
  }
  if (suffix === 'v') return isUltra5 ? ['Arc 130V', 32] : ['Arc 140V', 38];
  if (suffix !== 'h') return ['Intel Graphics', 19];
  if (number > 200) return isUltra5 ? ['Arc 130T', 33] : ['Arc 140T', 38];
  return ['Arc Graphics', isUltra5 ? 28 : 32];
}
