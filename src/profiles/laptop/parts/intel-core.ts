import { FAMILY, GENERATION, MODEL, type BuiltIn, type Family, type Processor } from './estimate';
import { stepAt, type StepTable } from './step-table';
import { statedGeneration } from './words';

/** Y is fanless, U thin and light, P in between (and the old M), H high power, HX a desktop die. */
type PowerClass = 'y' | 'u' | 'p' | 'h' | 'hx';
/** i3, i5, i7, i9. A short row repeats its last score. */
type Tiers = readonly number[];
type Generation = Partial<Record<PowerClass, Tiers>> & { u: Tiers; h: Tiers };

const SCORES: StepTable<Generation> = {
  1: { u: [5, 6, 7], p: [8, 10, 11], h: [8, 10, 16] },
  2: { u: [8, 12, 13], p: [12, 16, 18], h: [12, 16, 31] },
  3: { y: [8, 11, 12], u: [11, 16, 18], p: [14, 19, 21], h: [14, 19, 38] },
  4: { y: [10, 13, 15], u: [15, 20, 22], p: [18, 24, 26], h: [22, 26, 45] },
  5: { y: [15, 16, 17], u: [17, 22, 25], h: [24, 28, 49] },
  6: { y: [17, 19, 20], u: [20, 25, 27], h: [25, 38, 50], hx: [32, 48, 62] },
  7: { y: [20, 22, 23], u: [22, 28, 30], h: [28, 42, 54], hx: [35, 52, 68] },
  8: { y: [21, 22, 24], u: [29, 47, 50], h: [36, 59, 77, 88], hx: [50, 72, 98] },
  9: { u: [29, 47, 50], h: [38, 62, 82, 105], hx: [54, 78, 112, 138] },
  10: { y: [21, 33, 35], u: [34, 53, 57], h: [48, 68, 92, 122], hx: [68, 100, 142, 170] },
  11: { y: [36, 60, 66], u: [42, 72, 78], p: [42, 82, 88], h: [70, 118, 152, 162] },
  12: {
    y: [70, 85, 92],
    u: [78, 100, 104],
    p: [105, 132, 140],
    h: [110, 168, 195, 208],
    hx: [120, 175, 240, 265],
  },
  13: { u: [82, 108, 115], p: [110, 148, 155], h: [115, 180, 208, 222], hx: [125, 215, 262, 335] },
  14: { u: [88, 115, 122], h: [120, 185, 212, 225], hx: [130, 225, 295, 335] },
};

/** Parts with more or fewer cores than the rest of their tier. */
const ODD_CORE_COUNTS: Readonly<Record<string, number>> = {
  '10710u': 70,
  '10810u': 70,
  '10870h': 113,
  '10875h': 117,
  '1125g4': 62,
  '11600h': 122,
  '1280p': 165,
  '12450h': 140,
  '12450hx': 150,
  '12650h': 175,
  '12650hx': 215,
  '1305u': 62,
  '1370p': 175,
  '13420h': 152,
  '13620h': 190,
  '13850hx': 285,
  '14450hx': 195,
  '14650hx': 270,
};

const GRAPHICS: StepTable<BuiltIn> = {
  1: ['HD Graphics', 0.3],
  2: ['HD Graphics 3000', 0.7],
  3: ['HD Graphics 4000', 1.4],
  4: ['HD Graphics 4400', 1.9],
  5: ['HD Graphics 5500', 2.4],
  6: ['HD Graphics 520', 3],
  7: ['HD Graphics 620', 3.4],
  8: ['UHD Graphics 620', 3.6],
  10: ['UHD Graphics', 4],
  11: ['UHD Graphics', 7],
  12: ['UHD Graphics', 9],
};

const MODEL_NUMBER =
  /\b(?:(?:core|c)?i|core ?(?=\d \d{4}))([3579]) ?(?:processor )?(\d{3,5}) ?(n?g[1-7]?|h[qkxsfe]?|[qx]m|m[qx]?|[ul]m|d?u|[yp]|kf?|[ft])\b/;
/** Shops drop the letter at times. Without it, only a number shaped like a model's counts. */
const BARE_NUMBER = /\b(?:core)?i([3579]) ((?:[4-9]|1[0-4])[1-9][0-6]0|1[1-3][1-9]5)\b/;
const FANLESS_MODEL = /\b(?:([im][357]) ?)?([5-7]y[1-7]\d)[ac]?\b|\b(m3) ?(8100y)\b/;
/** "Core m3" is Intel's, but "8-core M3" and "12-core M3 Pro" are Apple's. */
export const CORE_M =
  /\b(?:intel (?:core )?|(?<!\b(?:8|10|octa) )core )(?:m )?(m[357]?)\b(?! pro| max| [12]\b)/;
const TIER = /\b(?:core ?|c)?i([3579])\b/;
const XEON = /\bxeon\b/;
const XEON_MODEL = /\b(?:e3 ?(15\d5)m(?: ?v([56]))?|e ?(2[12][78]6)m|w ?(1[01][89][58]5)m)\b/;

export function readIntelCore(words: string): Processor | Family | undefined {
  return readModel(words) ?? readFanless(words) ?? readFamily(words) ?? readXeon(words);
}

function readModel(words: string): Processor | undefined {
  const match = MODEL_NUMBER.exec(words) ?? BARE_NUMBER.exec(words);
  if (!match) return undefined;
  const tier = Number(match[1]);
  const digits = match[2] ?? '';
  const suffix = match[3] ?? '';
  const generation = digits.length === 3 ? 1 : Number(digits.slice(0, digits.startsWith('1') ? 2 : 1));
  // The first generation's names all end in M. Other three-digit names are from 2024 on.
  if (generation === 1 && !suffix.includes('m')) return undefined;
  // In "Core i5 1080p" the number is the screen's, and in "Core i5 256G" the drive's.
  if (suffix === 'g' && generation !== 8) return undefined;
  if (generation > 14 || (suffix === 'p' && !/^1[23][2-8]0$/.test(digits))) return undefined;

  const power = powerClass(digits, suffix);
  // Up to the 8th generation, a U part ending in 7 or 9 runs at 28 W and has Iris graphics.
  const is28Watt = suffix === 'u' && generation >= 5 && generation <= 8 && /[79]$/.test(digits);
  // The G parts of the 8th and 10th generations outrun the U parts sold beside them.
  const isFastG = generation <= 10 && suffix.includes('g');
  const boost = is28Watt || isFastG ? 1.2 : 1;
  const score = ODD_CORE_COUNTS[digits + suffix] ?? scoreOf(generation, power, tier) * boost;
  const hasIris = is28Watt || (generation === 10 && /g[47]/.test(suffix));
  const graphics: BuiltIn = hasIris ? ['Iris Plus', 7] : graphicsOf(generation, power, tier, digits);
  const name = `Core i${tier}-${digits}${suffix.toUpperCase()}`;
  return { maker: 'intel', name, score, specificity: MODEL, graphics };
}

function powerClass(digits: string, suffix: string): PowerClass {
  if (suffix === 'y') return 'y';
  // In four-digit names from the 10th generation on, a final 0 marks the 9 W version of a U part.
  if (/^(?:d?u|um|lm|n?g\d)$/.test(suffix)) return /^1\d\d0$/.test(digits) ? 'y' : 'u';
  if (suffix === 'g') return 'u';
  if (suffix === 'm' || suffix === 'p') return 'p';
  if (suffix === 'h' && digits.startsWith('113')) return 'p';
  if (suffix === '') return /^(?:[4-9][7-9]\d\d|9\d{3}|10[78]\d0|1[1-4]\d{3})$/.test(digits) ? 'h' : 'u';
  return /^(?:hx|kf?|f)$/.test(suffix) ? 'hx' : 'h';
}

function scoreOf(generation: number, power: PowerClass, tier: number): number {
  const classes = stepAt(SCORES, generation);
  const tiers = classes[power] ?? (power === 'hx' ? classes.h : classes.u);
  return tiers[Math.min((tier - 3) / 2, tiers.length - 1)] ?? 0;
}

function graphicsOf(generation: number, power: PowerClass, tier: number, digits: string): BuiltIn {
  const isCutDown = tier === 3 || power === 'hx' || /^(?:12[46]5|13[46]2)0$/.test(digits);
  const hasXe = generation === 11 ? power !== 'h' : generation > 11;
  return hasXe && !isCutDown ? ['Iris Xe', tier === 5 ? 12 : 15] : stepAt(GRAPHICS, generation);
}

function readFanless(words: string): Processor | undefined {
  const match = FANLESS_MODEL.exec(words);
  if (!match) return undefined;
  const family = match[1] ?? match[3];
  const model = (match[2] ?? match[4] ?? '').toUpperCase();
  const generation = Number(model[0]);
  const tier = Number(family?.[1] ?? Math.max(3, Number(model[2]) | 1));
  const name = `Core ${family ?? 'M'}-${model}`;
  const score = scoreOf(generation, 'y', tier);
  return { maker: 'intel', name, score, specificity: MODEL, graphics: ['HD Graphics', 2.6] };
}

function readFamily(words: string): Family | undefined {
  const tier = TIER.exec(words)?.[1];
  if (!tier) {
    const fanless = CORE_M.exec(words)?.[1];
    return fanless
      ? { maker: 'intel', name: `Core ${fanless.replace(/m$/, 'M')}`, specificity: FAMILY }
      : undefined;
  }
  const generation = statedGeneration(words) ?? 0;
  return generation >= 1 && generation <= 14
    ? { maker: 'intel', name: `Core i${tier}, ${ordinal(generation)} gen`, specificity: GENERATION }
    : { maker: 'intel', name: `Core i${tier}`, specificity: FAMILY };
}

/** A laptop Xeon is the high-power Core i7 or i9 of its generation with support for ECC memory. */
function readXeon(words: string): Processor | Family | undefined {
  if (!XEON.test(words)) return undefined;
  const [, e3, version, e, w] = XEON_MODEL.exec(words) ?? [];
  const xeon = (name: string, generation: number, tier: number): Processor => ({
    maker: 'intel',
    name,
    score: scoreOf(generation, 'h', tier) * 1.04,
    specificity: MODEL,
    graphics: stepAt(GRAPHICS, generation),
  });
  if (e3) return xeon(`Xeon E3-${e3}M${version ? ` v${version}` : ''}`, version === '6' ? 7 : 6, 7);
  if (e) return xeon(`Xeon E-${e}M`, 7 + Number(e[1]), e === '2286' ? 9 : 7);
  if (w) return xeon(`Xeon W-${w}M`, Number(w.slice(0, 2)), w.endsWith('855') ? 7 : 9);
  return { maker: 'intel', name: 'Xeon', specificity: FAMILY };
}

function ordinal(generation: number): string {
  return `${generation}${['st', 'nd', 'rd'][generation - 1] ?? 'th'}`;
}
