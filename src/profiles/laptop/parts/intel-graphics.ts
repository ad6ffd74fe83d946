import { FAMILY, GENERATION, MODEL, type BuiltIn, type Estimate } from './estimate';
import { stepAt, type StepTable } from './step-table';

const ARC_A: StepTable = { 350: 27, 370: 34, 530: 48, 550: 57, 570: 62, 730: 74, 770: 95 };
const ARC_BUILT_IN: Readonly<Record<string, number>> = {
  '130v': 32,
  '140v': 38,
  '130t': 33,
  '140t': 38,
  b370: 54,
  b390: 63,
};
/** HD, UHD and Iris share one run of numbers. The four-digit ones came first. */
const NUMBERED: StepTable = {
  400: 0.8,
  500: 1,
  505: 1.4,
  510: 2,
  515: 2.4,
  520: 3,
  530: 3.5,
  540: 5,
  550: 5.8,
  580: 8,
  600: 1.2,
  605: 1.6,
  610: 2.2,
  615: 2.7,
  620: 3.5,
  630: 4,
  640: 5.5,
  650: 6.3,
  710: 3.8,
  730: 5.5,
  770: 7.5,
  2000: 0.5,
  3000: 0.7,
  4000: 1.4,
  4400: 1.9,
  4600: 2.3,
  5000: 2.2,
  5100: 2.7,
  5200: 4.2,
  5300: 1.7,
  5500: 2.4,
  6000: 2.9,
  6100: 3.3,
  6200: 5.5,
};

const ARC_CARD = /\barc (?:pro )?a ?([357][3-7]0|[36]0)m?\b|^a ?([357][3-7]0)m$/;
const ARC_MODEL = /\barc ?(?:graphics |gpu |pro )?(1[34]0 ?[vt]|b3[79]0)\b/;
const NUMBERED_MODEL =
  /(?:\b(?:intel|integrated) |^|\b(?=iris|u?hd graphics))(u?hd|iris(?: plus| pro)?|graphics)(?: graphics)? ?p?([4-7][0-8][057]|[2-6][0-6]00)\b/;

export function readArcCard(words: string): Estimate | undefined {
  if (/\b(?:iris ?xe max|dg1)\b/.test(words)) return { name: 'Iris Xe MAX', score: 17, specificity: MODEL };
  const [, named, bare] = ARC_CARD.exec(words) ?? [];
  const number = Number(named ?? bare);
  if (!number) return undefined;
  if (number < 100)
    return { name: `Arc Pro A${number}M`, score: number === 30 ? 29 : 60, specificity: MODEL };
  return { name: `Arc A${number}M`, score: stepAt(ARC_A, number), specificity: MODEL };
}

/** `builtIn` is what the laptop's Intel processor carries, which places a name that spans generations. */
export function readIntelBuiltIn(words: string, builtIn?: BuiltIn): Estimate | undefined {
  const arc = ARC_MODEL.exec(words)?.[1]?.replace(' ', '');
  if (arc)
    return { name: `Arc ${arc.toUpperCase()}`, score: ARC_BUILT_IN[arc] ?? 32, specificity: GENERATION };

  const [, line, digits] = NUMBERED_MODEL.exec(words) ?? [];
  if (line && digits) {
    const label = line.startsWith('iris') ? irisName(line) : `${line === 'uhd' ? 'UHD' : 'HD'} Graphics`;
    return { name: `${label} ${digits}`, score: stepAt(NUMBERED, Number(digits)), specificity: GENERATION };
  }

  const placed = (name: string, typical: number, lowest: number, highest: number): Estimate => {
    const margin = Math.max(highest / typical, typical / lowest) - 1;
    if (!builtIn) return { name, score: typical, specificity: FAMILY, margin };
    const [own, score] = builtIn;
    // Iris Xe goes by UHD where it has one channel of memory. Otherwise an old name beside a newer processor is a slip.
    const isSlip = score > highest && !(own === 'Iris Xe' && name === 'UHD Graphics');
    return isSlip
      ? { name: own, score, specificity: FAMILY }
      : { name, score: Math.min(highest, Math.max(lowest, score)), specificity: FAMILY };
  };
  if (/\b(?:intel|integrated) arc\b(?! pro| [ab]\d)|\barc graphics\b|^arc$/.test(words)) {
    return builtIn?.[0].startsWith('Arc')
      ? placed(builtIn[0], 30, 0, Infinity)
      : placed('Arc Graphics', 30, 19, 32);
  }
  if (/\biris ?xe?\b|\bintel xe\b/.test(words)) return placed('Iris Xe', 13, 9, 15);
  const iris = /\biris (?:plus|pro|graphics)\b|(?:\bintel |^)iris\b/.exec(words)?.[0];
  if (iris) return placed(irisName(iris), 6, 4.2, 7);
  // Alone, UHD and HD describe screens.
  if (/\b(?:intel|integrated) uhd\b|\buhd graphics\b/.test(words)) return placed('UHD Graphics', 4, 1.2, 9);
  if (/\bintel hd\b|\bhd graphics\b/.test(words)) return placed('HD Graphics', 2, 0.3, 4);
  return undefined;
}

function irisName(words: string): string {
  return words.endsWith('plus') ? 'Iris Plus' : words.endsWith('pro') ? 'Iris Pro' : 'Iris';
}
