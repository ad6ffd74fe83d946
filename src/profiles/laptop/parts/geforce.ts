import { capitalised } from '../../../catalog/model/letter-case';
import { MODEL, VARIANT, type Estimate } from './estimate';
import { stepAt, type StepTable } from './step-table';

/** Laptop versions at a usual power limit. */
const SCORES: Readonly<Record<string, number>> = {
  '980': 42,
  '1050': 18,
  '1050 ti': 23,
  '1060': 35,
  '1070': 52,
  '1080': 66,
  '1650': 33,
  '1650 ti': 36,
  '1660': 52,
  '1660 ti': 54,
  '2050': 33,
  '2060': 58,
  '2070': 72,
  '2070 super': 80,
  '2080': 90,
  '2080 super': 97,
  '3050': 46,
  '3050 ti': 51,
  '3060': 79,
  '3070': 97,
  '3070 ti': 106,
  '3080': 112,
  '3080 ti': 122,
  '4050': 80,
  '4060': 100,
  '4070': 116,
  '4080': 170,
  '4090': 198,
  '5050': 92,
  '5060': 115,
  '5070': 132,
  '5070 ti': 165,
  '5080': 202,
  '5090': 222,
};
const MX: StepTable = {
  110: 4.5,
  130: 6.5,
  150: 10,
  230: 7.5,
  250: 10.5,
  330: 10.5,
  350: 13,
  450: 19,
  550: 24,
  570: 32,
};
/** The 600M to 900M series: the tens give the class, and each older series loses a share. */
const CLASSES: StepTable = {
  10: 2.8,
  20: 3.5,
  30: 4.8,
  40: 5.5,
  45: 7.5,
  50: 9.5,
  60: 12,
  65: 17,
  70: 22,
  80: 29,
};
const SERIES_SHARE: StepTable = { 5: 0.3, 6: 0.45, 7: 0.58, 8: 0.8, 9: 1 };

/** A number alone counts as a whole cell, straight after a processor's, or before a word that only a card has. */
const MODERN =
  /(?:\b(?:geforce|nvidia|gf|nv)?[rg]t ?x ?|\b(?:geforce|nvidia) ?|^(?=[2-5]0[5-9]0$)|(?<=\d{3}h[sx]? )(?=[2-5])|\b(?=\d{4} ?(?:ti|[rg]tx|laptop gpu)\b))((?:10|16|[2-5]0)[5-9]0)[ma]? ?(ti|super|s)?(?:\d\d?gb?)?\b/;
const MX_MODEL = /\bmx ?([1-5][1357]0)a?\b|\bgeforce (1[1-5]0)mx\b/;
const OLDER = /\b(?:gtx?|geforce|nvidia) ?([5-9][1-8][05])(mx?)?\b/;

export function readGeForce(words: string): Estimate | undefined {
  const [, number, ending] = MODERN.exec(words) ?? [];
  if (number) return modern(words, number, ending === 's' ? 'super' : ending);

  const [, mx, reversed] = MX_MODEL.exec(words) ?? [];
  const mxNumber = Number(mx ?? reversed);
  if (mxNumber) return { name: `GeForce MX${mxNumber}`, score: stepAt(MX, mxNumber), specificity: MODEL };

  const [, older, suffix] = OLDER.exec(words) ?? [];
  if (!older) return undefined;
  // Laptops carried the full desktop GTX 980, and no other chip of these series without its M.
  if (older === '980' && !suffix) return modern(words, older);
  const grade = Number(older.slice(1));
  const score =
    stepAt(CLASSES, grade) * stepAt(SERIES_SHARE, Number(older[0])) * (suffix === 'mx' ? 1.18 : 1);
  const name = `GeForce ${grade >= 50 ? 'GTX ' : ''}${older}${(suffix ?? 'm').toUpperCase()}`;
  return { name, score, specificity: MODEL };
}

function modern(words: string, number: string, ending?: string): Estimate | undefined {
  const variant = ending && SCORES[`${number} ${ending}`];
  const score = variant || SCORES[number];
  if (!score) return undefined;
  // From the RTX 30 series on, every laptop chip is called Max-Q, whatever its power.
  const isMaxQ = Number(number) < 3000 && /\bmax ?q\b/.test(words);
  const parts = [
    Number(number) < 2000 ? 'GTX' : 'RTX',
    number,
    variant && capitalised(ending),
    isMaxQ && 'Max-Q',
  ];
  return {
    name: `GeForce ${parts.filter(Boolean).join(' ')}`,
    score: isMaxQ ? score * 0.87 : score,
    specificity: variant || isMaxQ ? VARIANT : MODEL,
  };
}
