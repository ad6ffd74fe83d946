import { GENERATION, MODEL, VARIANT, type Estimate } from './estimate';
import { stepAt, type StepTable } from './step-table';

const RX: StepTable = {
  460: 15,
  470: 28,
  540: 10,
  550: 11.5,
  560: 17,
  570: 31,
  580: 35,
  640: 10,
  5300: 33,
  5500: 40,
  5600: 56,
  5700: 68,
  6300: 27,
  6450: 36,
  6500: 42,
  6550: 46,
  6600: 77,
  6650: 85,
  6700: 92,
  6800: 107,
  6850: 115,
  7600: 92,
  7700: 108,
  7800: 145,
  7900: 180,
};
const PRO: StepTable = { 450: 10, 455: 12.5, 460: 15, 555: 13, 560: 16, 5300: 30, 5500: 35, 5600: 46 };
const PRO_WX: StepTable = { 2100: 7, 3100: 10, 3200: 11, 4130: 13, 4150: 15, 7100: 34 };
const FIREPRO: StepTable = { 4000: 4.5, 5000: 7, 6000: 10, 7000: 17 };
/** The R5, R7 and R9 chips, by the last two digits of a name such as M445. */
const R_SERIES: StepTable = { 0: 3, 30: 3.5, 40: 4.6, 60: 5, 65: 5.8, 70: 7.5, 80: 11, 90: 19 };
const ENTRY: StepTable = { 520: 4, 530: 5, 535: 5.5, 540: 9.5, 610: 4, 620: 5, 625: 5.5, 630: 8 };
const BUILT_IN: Readonly<Record<string, number>> = {
  '610m': 5,
  '660m': 15,
  '680m': 23,
  '740m': 16,
  '760m': 22,
  '780m': 27,
  '820m': 8,
  '840m': 15,
  '860m': 24,
  '880m': 31,
  '890m': 34,
  '8040s': 48,
  '8050s': 85,
  '8060s': 100,
};
const VEGA: StepTable = { 2: 3, 3: 4, 5: 7, 7: 10, 8: 8, 10: 8.5, 16: 22, 20: 27, 56: 58 };
const R_BUILT_IN: StepTable = { 2: 1, 3: 1.2, 4: 1.5, 5: 2, 6: 2.8, 7: 3.3 };

const RX_MODEL =
  /\b(?:rx ?|radeon (?=[5-7]\d[05]0[ms]\b))([4-6][4-8]0|[5-7][3-9][05]0) ?([msx]?)(?: ?(xt))?\b/;
const PRO_MODEL = /\bradeon pro (wx ?|w)?([45][56][05]|[2-7]\d\d0)([mx]?)\b/;
const FIREPRO_MODEL = /\bfirepro ([wm][4-7]\d\d0m?)\b/;
const R_MODEL = /\b(?:radeon (?:r([579]) )?m|r([579]) m|radeon r([579]) )([2-5]\d[05])(x|dx)?\b/;
const ENTRY_MODEL = /\bradeon ([56][1-4][05])x?\b(?! m\b)/;
const BUILT_IN_MODEL =
  /(?:\b(?:radeon|amd) ?(?:graphics |rx ?|vega |r[579] )?|^)([6-8]\d0|80[456]0) ?([ms])\b/;

export function readRadeonCard(words: string): Estimate | undefined {
  if (!/radeon|amd|\brx|firepro|\br[579] m/.test(words)) return undefined;

  const [, line, pro, proSuffix = ''] = PRO_MODEL.exec(words) ?? [];
  if (pro) {
    const isWx = line?.startsWith('wx');
    const name = `Radeon Pro ${isWx ? 'WX ' : line ? 'W' : ''}${pro}${proSuffix.toUpperCase()}`;
    return { name, score: stepAt(isWx ? PRO_WX : line ? RX : PRO, Number(pro)), specificity: MODEL };
  }
  const [, rx, suffix = '', xt] = RX_MODEL.exec(words) ?? [];
  // "RX 680M" is a slip for the built-in 680M.
  if (rx && !BUILT_IN[rx + suffix]) {
    // S parts are tuned for thin laptops.
    const score = stepAt(RX, Number(rx)) * (suffix === 's' ? 0.88 : 1) * (xt && suffix ? 1.08 : 1);
    const name = `Radeon RX ${rx}${suffix.toUpperCase()}${xt ? ' XT' : ''}`;
    return { name, score, specificity: suffix ? VARIANT : MODEL };
  }
  const firePro = FIREPRO_MODEL.exec(words)?.[1];
  if (firePro) return card(`FirePro ${firePro.toUpperCase()}`, stepAt(FIREPRO, parseInt(firePro.slice(1))));

  const [, a, b, c, model, extra = ''] = R_MODEL.exec(words) ?? [];
  if (model) {
    const tier = a ?? b ?? c;
    const name = `Radeon ${tier ? `R${tier} ` : ''}M${model}${extra.toUpperCase()}`;
    return card(name, stepAt(R_SERIES, Number(model) % 100));
  }
  const entry = ENTRY_MODEL.exec(words)?.[1];
  return entry ? card(`Radeon ${entry}`, stepAt(ENTRY, Number(entry))) : undefined;
}

export function readRadeonBuiltIn(words: string, processorScore = 0): Estimate | undefined {
  const [, digits = '', letter = ''] = BUILT_IN_MODEL.exec(words) ?? [];
  const score = BUILT_IN[digits + letter];
  if (score) return { name: `Radeon ${digits}${letter.toUpperCase()}`, score, specificity: GENERATION };

  const units = Number(/\bvega ?(\d\d?)\b/.exec(words)?.[1]);
  if (units) {
    // Vega 6 and 8 came twice, and ran much faster in Ryzen 4000 and later.
    const boost = (units === 6 || units === 8) && processorScore > 56 ? 1.4 : 1;
    return { name: `Radeon Vega ${units}`, score: stepAt(VEGA, units) * boost, specificity: GENERATION };
  }
  const [, named, bare] = /\bradeon r([2-7])\b|\bamd r([2-7]) graphics\b/.exec(words) ?? [];
  const tier = Number(named ?? bare);
  return tier
    ? { name: `Radeon R${tier}`, score: stepAt(R_BUILT_IN, tier), specificity: GENERATION }
    : undefined;
}

function card(name: string, score: number): Estimate {
  return { name, score, specificity: MODEL };
}
