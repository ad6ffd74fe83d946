import { GENERATION, type Estimate } from './estimate';
import { stepAt, type StepTable } from './step-table';

const ADRENO: StepTable = { 540: 1.8, 618: 1.4, 630: 2.6, 642: 3.5, 675: 4, 680: 5, 685: 5.5, 690: 7.5 };
const ADRENO_X: StepTable = { 145: 10, 185: 19, 245: 19, 285: 35, 290: 42 };
const MALI: Readonly<Record<string, number>> = {
  t860: 0.6,
  g52: 1,
  g57: 2.5,
  g72: 1,
  g77: 5,
  g78: 7,
  g925: 20,
};

export function readArmGraphics(words: string): Estimate | undefined {
  const [, number, series, size] = /\badreno (?:gpu )?(?:([56]\d\d)|x([12]) (\d\d))\b/.exec(words) ?? [];
  if (number) return builtIn(`Adreno ${number}`, stepAt(ADRENO, Number(number)));
  if (series) return builtIn(`Adreno X${series}-${size}`, stepAt(ADRENO_X, Number(series + size)));

  const [, line, model = ''] = /\b(mali|immortalis) ?([tg]\d{2,3})\b/.exec(words) ?? [];
  const score = MALI[model];
  return score
    ? builtIn(`${line === 'mali' ? 'Mali' : 'Immortalis'}-${model.toUpperCase()}`, score)
    : undefined;
}

function builtIn(name: string, score: number): Estimate {
  return { name, score, specificity: GENERATION };
}
