import { FAMILY, GENERATION, MODEL, UNDATED_YEAR, type BuiltIn, type Processor } from './estimate';
import { stepAt, type StepTable } from './step-table';
import { statedGeneration, suggestsHighPower } from './words';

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

/** The usual Ryzen 3, 5, 7 and 9 of each series: thin laptops first, then high-power ones. */
const TYPICAL: StepTable<readonly [string, string]> = {
  2: ['2200u 2500u 2700u 4900h', '2300u 2600h 2800h 4900h'],
  3: ['3250u 3500u 3700u 4900h', '3300u 3550h 3750h 4900h'],
  4: ['4300u 4500u 4700u 4900h', '4300u 4600h 4800h 4900h'],
  5: ['5300u 5500u 5825u 5900h', '5400u 5600h 5800h 5900h'],
  6: ['5400u 6600u 6800u 6900h', '5400u 6600h 6800h 6900h'],
  7: ['7320u 7530u 7735u 7940h', '7335u 7535h 7735h 7940h'],
  8: ['8440u 8540u 8840u 8945h', '8440u 8645h 8845h 8945h'],
  9: ['8440u 8540u 8840u 9955hx', '8440u 8645h 9850hx 9955hx'],
};
const TYPICAL_AI: Readonly<Record<string, number>> = { 5: 340, 7: 350, 9: 365, max: 385 };

const RYZEN = /\bryzen ?(ai\b ?)?(?:r?([3579])\b|(max)\b)?|\b(?:amd )?r([3579])(?= (?:pro )?\d{4}[uh])/g;
const NUMBER =
  /^ ?(?:(?:pro|plus|hx|h) ){0,2}(?:([1-9]\d{3}) ?(hx3d|h[sx]?|[ucsz]|)|(?:hx)?([1-4]\d[0258]|[34]0)(?! ssd| emmc| hdd))\b/;
const SERIES = /\b([2-9]0[0-4][05]|[12]00) series\b/;
/** The 100 and 200 series are the 6000 and 8000 series renamed. */
const RENAMED: Readonly<Record<string, number>> = { 100: 6, 200: 8 };
const HANDHELD = /\bryzen (?:ai )?z([12])( extreme)?\b/;

export function readRyzen(words: string, year?: number): Processor | undefined {
  if (!/ryzen|\br[3579] /.test(words)) return undefined;
  const [, handheld, extreme] = HANDHELD.exec(words) ?? [];
  if (handheld) {
    const name = `Ryzen Z${handheld}${extreme ? ' Extreme' : ''}`;
    return { ...scoreModel(extreme ? '7840' : '7540', 'u'), name, specificity: MODEL };
  }
  // A title may name the family as a feature ("Ryzen Edition") before it names the part.
  let best: Processor | undefined;
  for (const match of words.matchAll(RYZEN)) {
    const found = readMention(words, match, year);
    if (found && found.specificity > (best?.specificity ?? 0)) best = found;
  }
  return best;
}

function readMention(words: string, match: RegExpExecArray, year?: number): Processor | undefined {
  const isAi = match[1] !== undefined;
  const tier = match[2] ?? match[3] ?? match[4];
  const family = ['Ryzen', isAi && 'AI', tier === 'max' ? 'Max' : tier].filter(Boolean).join(' ');
  const [, long, suffix = '', short] = NUMBER.exec(words.slice(match.index + match[0].length)) ?? [];

  if (short && tier && !short.endsWith('00') && isAi === Number(short) > 300) {
    const [score, graphics] = stepAt(SHORT_NAMES, Number(short));
    const infix = /^[34]7/.test(short) ? ' HX ' : /^3(?:88|9[25])/.test(short) ? '+ ' : ' ';
    return { maker: 'amd', name: family + infix + short, score, specificity: MODEL, graphics };
  }
  // A zero in the hundreds is a series or a year, never a model.
  if (long && long[1] !== '0' && (suffix || /^[1-9][2-9][0-4][05]$/.test(long))) {
    return {
      ...scoreModel(long, suffix),
      name: `${family} ${long}${suffix.toUpperCase()}`,
      specificity: MODEL,
    };
  }
  if (isAi && tier) {
    const [score, graphics] = stepAt(SHORT_NAMES, TYPICAL_AI[tier] ?? 330);
    return {
      maker: 'amd',
      name: family,
      score,
      specificity: FAMILY,
      graphics: ['Radeon Graphics', graphics[1]],
    };
  }
  return readSeries(words, family, tier, year);
}

function readSeries(
  words: string,
  family: string,
  tier?: string,
  year = UNDATED_YEAR,
): Processor | undefined {
  const series = SERIES.exec(words)?.[1] ?? '';
  const generation = RENAMED[series] ?? Number(series[0] ?? statedGeneration(words));
  const isStated = generation >= 2 && generation <= 9;
  if (!tier && !isStated) return undefined;
  const typical = stepAt(TYPICAL, isStated ? generation : Math.min(8, year - 2016))[
    suggestsHighPower(words) ? 1 : 0
  ];
  const model = typical.split(' ')[(Number(tier ?? 5) - 3) / 2];
  if (!model) return undefined;
  const { score, graphics } = scoreModel(model.slice(0, 4), model.slice(4));
  return {
    maker: 'amd',
    name: isStated ? `${family}, ${RENAMED[series] ? series : generation * 1000} series` : family,
    score,
    specificity: isStated && tier ? GENERATION : FAMILY,
    graphics: graphics && ['Radeon Graphics', graphics[1]],
  };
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
