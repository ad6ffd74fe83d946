import { FAMILY, GENERATION, MODEL, type BuiltIn, type Family, type Processor } from './estimate';
import { stepAt, type StepTable } from './step-table';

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

/** Shops mix up "Core 7", "Core i7" and "Ultra 7", so the number alone says which line a part is of. */
const MODEL_NUMBER =
  /\b(?:(?:core ?)?(ultra ?|c?u)|core ?i?|intel |c?i|c)(x?[579]|3)(?: |(?<=[ia]\d))(?:processor )?(?:series [123] )?(?:processor )?([123]\d\d) ?(hx|[uvh]|)\b/;
const ULTRA = /\b(?:(?:core ?|intel )ultra ?|^ultra ?|ultra(?=\d))(x?[579])\b/;
const CORE = /\b(?:intel core ?|core ?(?=[3579] (?:\d{3}\b|series|processor))|^core )([3579])\b/;
const SERIES = /\bseries ([123])\b/;

export function readIntelUltra(words: string): Processor | Family | undefined {
  return readModel(words) ?? readFamily(words);
}

function readModel(words: string): Processor | undefined {
  const [text = '', saysUltra, tier, digits, suffix = ''] = MODEL_NUMBER.exec(words) ?? [];
  if (!tier) return undefined;
  const number = Number(digits);
  // Without a letter, "i3 330" is a part of 2010, and "Ultra 7 256" may give the drive.
  if (!suffix && (number <= 300 || /i\d/.test(text))) return undefined;
  const isUltra = suffix ? number % 10 !== 0 || !CORE_SCORES[suffix] : saysUltra !== undefined;
  return {
    maker: 'intel',
    name: `Core ${isUltra ? 'Ultra ' : ''}${`${tier} ${digits}${suffix}`.toUpperCase()}`,
    score: stepAt((isUltra ? ULTRA_SCORES : CORE_SCORES)[suffix]!, number),
    specificity: MODEL,
    graphics: isUltra ? ultraGraphics(number, suffix) : ['Intel Graphics', 13],
  };
}

function readFamily(words: string): Family | undefined {
  const ultra = ULTRA.exec(words);
  const tier = (ultra ?? CORE.exec(words))?.[1];
  if (!tier) return undefined;
  const family = `Core ${ultra ? 'Ultra ' : ''}${tier.toUpperCase()}`;
  const series = SERIES.exec(words)?.[1];
  return series
    ? { maker: 'intel', name: `${family}, Series ${series}`, specificity: GENERATION }
    : { maker: 'intel', name: family, specificity: FAMILY };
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
