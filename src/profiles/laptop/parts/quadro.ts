import { MODEL, VARIANT, type Estimate } from './estimate';
import { stepAt, type StepTable } from './step-table';

// NVIDIA's workstation chips. The letter or word names the generation, and the number the size.
const LETTERED: Readonly<Record<string, StepTable>> = {
  '': { 1000: 1.6, 2000: 2.3, 3000: 3.3, 4000: 4.2, 5000: 5 },
  k: { 500: 2.2, 620: 4, 1000: 3, 1100: 4.5, 2000: 4.2, 2100: 5.5, 3000: 6.5, 3100: 8, 4000: 10, 5000: 13 },
  m: { 500: 5, 600: 8, 620: 9, 1000: 10, 1200: 12, 2000: 12.5, 2200: 17, 3000: 21, 4000: 25, 5000: 28 },
  p: {
    500: 8,
    520: 10,
    600: 13,
    620: 15,
    1000: 16,
    2000: 22,
    3000: 33,
    3200: 40,
    4000: 45,
    4200: 52,
    5000: 50,
    5200: 60,
  },
  t: { 500: 19, 550: 23, 600: 27, 1000: 31, 1200: 36, 2000: 35 },
  a: { 500: 30, 1000: 42, 2000: 50, 3000: 72, 4000: 92, 4500: 102, 5000: 104, 5500: 114 },
};
const TURING: StepTable = { 3000: 58, 4000: 75, 5000: 84, 6000: 105 };
const ADA: StepTable = { 500: 52, 1000: 70, 2000: 82, 3000: 102, 3500: 128, 4000: 155, 5000: 170 };
const BLACKWELL: StepTable = { 500: 62, 1000: 88, 2000: 110, 3000: 145, 4000: 182, 5000: 200 };

const RTX = /\brtx ?(pro )?(a ?)?(500|[1-6][05]00)(?:( ?ada)\b|\b)/;
// ThinkPad T500 and P500 are computers, so a bare letter and number counts only as a whole cell.
const LETTER =
  /(?:\b(?:quadro|nvidia|rtx) |^(?=[tp] ?\d{3,4}(?:$| laptop gpu)))([kmpta]?) ?([56][0-5]0|[1-5][0-5]00)(m?)\b/;

export function readQuadro(words: string): Estimate | undefined {
  const [, pro, ampere, size, ada] = RTX.exec(words) ?? [];
  if (size) {
    const number = Number(size);
    if (pro) return { name: `RTX PRO ${size}`, score: stepAt(BLACKWELL, number), specificity: VARIANT };
    if (ada) return { name: `RTX ${size} Ada`, score: stepAt(ADA, number), specificity: VARIANT };
    if (ampere) return lettered('a', size, '');
    // Only the 3000 to 6000 existed before Ada.
    if (TURING[number])
      return { name: `Quadro RTX ${size}`, score: stepAt(TURING, number), specificity: MODEL };
    return { name: `RTX ${size} Ada`, score: stepAt(ADA, number), specificity: MODEL };
  }
  const [, letter = '', digits, mobile = ''] = LETTER.exec(words) ?? [];
  return digits && (letter || mobile) ? lettered(letter, digits, mobile) : undefined;
}

function lettered(letter: string, digits: string, mobile: string): Estimate | undefined {
  const steps = LETTERED[letter];
  const name = `${letter === 'a' ? 'RTX' : 'Quadro'} ${(letter + digits + mobile).toUpperCase()}`;
  return steps && { name, score: stepAt(steps, Number(digits)), specificity: MODEL };
}
