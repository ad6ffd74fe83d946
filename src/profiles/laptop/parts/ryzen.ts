import { FAMILY, GENERATION, MODEL, type BuiltIn, type Family, type Processor } from './estimate';
import { stepAt, type StepTable } from './step-table';
import { statedGeneration } from './words';

/** Scores by the model's hundreds digit, which follows the core count, for low- and high-power parts. */
interface Design {
  u: StepTable;
  h: StepTable;
  /** Built-in graphics, by the same digit. */
  graphics: StepTable<BuiltIn>;
}

const vega = (score: number): BuiltIn => ['Radeon Vega', score];
const RADEON_610M: BuiltIn = ['Radeon 610M', 5];

const ZEN: Design = {
  u: { 2: 26, 3: 36, 4: 42, 5: 44, 7: 46 },
  h: { 5: 52, 7: 55 },
  graphics: { 2: vega(4), 3: vega(5.5), 5: vega(7), 7: vega(8) },
};
const ZEN_2: Design = {
  u: { 3: 58, 5: 78, 6: 92, 7: 96, 8: 115 },
  h: { 6: 105, 8: 130, 9: 138 },
  graphics: { 3: vega(7.5), 5: vega(9), 7: vega(11) },
};
const ZEN_2_REFRESH: Design = { ...ZEN_2, u: { 3: 66, 5: 92, 7: 108 } };
const ZEN_2_ENTRY: Design = { u: { 3: 59, 5: 62 }, h: { 5: 62 }, graphics: { 3: RADEON_610M } };
const ZEN_3: Design = {
  u: { 1: 40, 3: 74, 5: 104, 6: 106, 7: 120 },
  h: { 5: 78, 6: 118, 8: 140, 9: 152 },
  graphics: { 3: vega(8.5), 5: vega(10), 7: vega(12) },
};
const ZEN_3_PLUS: Design = {
  u: { 3: 82, 5: 118, 7: 140 },
  h: { 2: 88, 4: 155, 5: 130, 7: 165, 9: 172 },
  graphics: { 3: ['Radeon 660M', 15], 7: ['Radeon 680M', 23] },
};
const ZEN_4: Design = {
  u: { 4: 95, 5: 135, 6: 148, 8: 178 },
  h: { 4: 145, 6: 165, 7: 198, 8: 204, 9: 212 },
  graphics: { 4: ['Radeon 740M', 16], 6: ['Radeon 760M', 22], 7: ['Radeon 780M', 27] },
};
const ZEN_4_HX: Design = {
  u: { 6: 185 },
  h: { 6: 185, 7: 225, 8: 282, 9: 338 },
  graphics: { 6: RADEON_610M },
};
const ZEN_5_HX: Design = { ...ZEN_4_HX, h: { 8: 320, 9: 385 } };

/** Two- and three-digit names: older designs renamed (30 to 270), then Ryzen AI (300 and up). */
const SHORT_NAMES: StepTable<readonly [score: number, graphics: BuiltIn]> = {
  30: [60, RADEON_610M],
  110: [82, ['Radeon 660M', 15]],
  130: [122, ['Radeon 660M', 15]],
  160: [142, ['Radeon 680M', 23]],
  170: [165, ['Radeon 680M', 23]],
  210: [100, ['Radeon 740M', 16]],
  220: [140, ['Radeon 740M', 16]],
  230: [155, ['Radeon 760M', 22]],
  240: [170, ['Radeon 760M', 22]],
  250: [182, ['Radeon 780M', 27]],
  255: [200, ['Radeon 780M', 27]],
  330: [115, ['Radeon 820M', 8]],
  340: [168, ['Radeon 840M', 15]],
  350: [205, ['Radeon 860M', 24]],
  360: [198, ['Radeon 880M', 31]],
  365: [240, ['Radeon 880M', 31]],
  370: [266, ['Radeon 890M', 34]],
  380: [190, ['Radeon 8040S', 48]],
  385: [245, ['Radeon 8050S', 85]],
  390: [300, ['Radeon 8050S', 85]],
  395: [355, ['Radeon 8060S', 100]],
  430: [125, ['Radeon 840M', 15]],
  435: [168, ['Radeon 840M', 15]],
  450: [212, ['Radeon 860M', 24]],
  465: [245, ['Radeon 880M', 31]],
  470: [272, ['Radeon 890M', 34]],
};

const RYZEN =
  /\bryzen ?(ai ?)?(?:r?([3579])(?=\b|\d{4}[uh])|(max)\b)?|\b(?:amd )?(?:r ?(ai ?)?|(?<=amd )(ai ))([3579])(?= (?:(?:pro|ai|hx) )*(?:\d{4}(?:[uh]|\b)|(?:hx)?\d{3}\b))/g;
const NUMBER =
  /^ ?(?:(?:pro|plus|hx|h|ai|processor|mobile) ){0,3}(?:([1-9]\d{3}) ?(hx3d|h[sx]?|[ucsz]|)|(?:hx?)?([1-4]\d[0258]|[34]0)(?:hx?)?(?! ssd| emmc| hdd))\b/;
const SERIES = /\b([2-9]0[0-4][05]|[1-4]00)(?: series\b|(?<=ryzen \d [2-9]000)\b)/;
const HANDHELD = /\bryzen (?:ai )?z([12])( extreme)?\b/;

export function readRyzen(words: string): Processor | Family | undefined {
  if (!/ryzen|\b(?:r|ai) ?[3579] /.test(words)) return undefined;
  const [, handheld, extreme] = HANDHELD.exec(words) ?? [];
  if (handheld) {
    const name = `Ryzen Z${handheld}${extreme ? ' Extreme' : ''}`;
    return { ...scoreModel(extreme ? '7840' : '7540', 'u'), name, specificity: MODEL };
  }
  // A title may name the family as a feature ("Ryzen Edition") before it names the part.
  let best: Processor | Family | undefined;
  for (const match of words.matchAll(RYZEN)) {
    const found = readMention(words, match);
    if (found && found.specificity > (best?.specificity ?? 0)) best = found;
  }
  return best;
}

function readMention(words: string, match: RegExpExecArray): Processor | Family | undefined {
  const saysAi = (match[1] ?? match[4] ?? match[5]) !== undefined;
  const tier = match[2] ?? match[3] ?? match[6];
  const familyOf = (isAi: boolean): string =>
    ['Ryzen', isAi && 'AI', tier === 'max' ? 'Max' : tier].filter(Boolean).join(' ');
  const [, long, suffix = '', short] = NUMBER.exec(words.slice(match.index + match[0].length)) ?? [];
  // "Radeon R5 230" is a graphics card.
  if (words.endsWith('radeon ', match.index) && match[6]) return undefined;

  // Shops drop and add the "AI", so the number says whether it belongs. Without it, 320 and 480 are drives.
  if (short && tier && !short.endsWith('00') && (saysAi || !/^(?:320|48\d)$/.test(short))) {
    const [score, graphics] = stepAt(SHORT_NAMES, Number(short));
    const infix = /^[34]7/.test(short) ? ' HX ' : /^3(?:88|9[25])/.test(short) ? '+ ' : ' ';
    const name = familyOf(Number(short) > 300) + infix + short;
    return { maker: 'amd', name, score, specificity: MODEL, graphics };
  }
  // A zero in the hundreds is a series or a year, never a model.
  if (long && long[1] !== '0' && (suffix || /^[2-9][2-9][0-4][05]$|^1[2-8]00$/.test(long))) {
    const name = `${familyOf(false)} ${long}${suffix.toUpperCase()}`;
    return { ...scoreModel(long, suffix), name, specificity: MODEL };
  }
  return match[6] ? undefined : readSeries(words, familyOf(saysAi || tier === 'max'), tier !== undefined);
}

function readSeries(words: string, family: string, hasTier: boolean): Family | undefined {
  const generation = statedGeneration(words) ?? 0;
  const series =
    SERIES.exec(words)?.[1]?.replace(/\d\d$/, '00') ??
    (generation >= 2 && generation <= 9 && `${generation}000`);
  if (!series) return hasTier ? { maker: 'amd', name: family, specificity: FAMILY } : undefined;
  return { maker: 'amd', name: `${family}, ${series} series`, specificity: hasTier ? GENERATION : FAMILY };
}

function scoreModel(digits: string, suffix: string): Pick<Processor, 'maker' | 'score' | 'graphics'> {
  // The 7430U has the six cores of a 7530U.
  const rank = digits === '7430' ? 5 : Number(digits[1]);
  // A few 2017 laptops had first-generation desktop parts, which lack graphics.
  if (digits.startsWith('1')) return { maker: 'amd', score: rank < 7 ? 78 : 98, graphics: undefined };
  const design = designOf(digits, suffix);
  const score = stepAt(suffix.startsWith('h') ? design.h : design.u, rank);
  return { maker: 'amd', score, graphics: stepAt(design.graphics, rank) };
}

function designOf(digits: string, suffix: string): Design {
  const series = Number(digits[0]);
  if (series <= 3) return ZEN;
  if (series === 4) return ZEN_2;
  if (series === 5) return /^5[357]00$/.test(digits) && suffix === 'u' ? ZEN_2_REFRESH : ZEN_3;
  if (series === 6) return ZEN_3_PLUS;
  if (suffix.startsWith('hx')) return series === 9 ? ZEN_5_HX : ZEN_4_HX;
  // From the 7000 series on, the last two digits name the design.
  return stepAt({ 20: ZEN_2_ENTRY, 30: ZEN_3, 35: ZEN_3_PLUS, 40: ZEN_4 }, Number(digits.slice(2)));
}
