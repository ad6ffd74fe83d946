// What each ingredient of the learner gives: the same shoppers meet it whole, and with one part turned off.
import { mean } from 'simple-statistics';
import type { Catalog } from '../../catalog/model/types';
import { createAdvisor } from '../../engine/advisor';
import { learner } from '../../engine/learn/learner';
import { type LearnerTuning, LEARNER_TUNING } from '../../engine/model/tuning';
import { advisorMethod, type Method } from '../method';
import { randomFor } from '../random';
import type { Simulation } from './simulation';
import { drawResamples, type Estimate, pairedRatio } from '../statistics';

const WITHOUT: [label: string, change: Partial<LearnerTuning>][] = [
  ['nothing', {}],
  ['picks as evidence', { picks: 0 }],
  ['critiques as evidence', { critiques: 0 }],
  ['the weigher model', { utilityModel: 0 }],
  ['the seeker model', { utilityModel: 1 - 1e-9 }],
  ['snug bounds', { nearBounds: 0 }],
  ['changes of mind', { changeOfMind: 0 }],
  ['sinking what was passed over', { passedOver: 1 }],
  ['informative screens', { exploration: 0 }],
  ['the leash', { likenessRadius: Infinity }],
  ['lapsing tradeoffs', { lapseAfter: Infinity }],
];

export interface Ablation {
  without: string;
  meanSteps: number;
  never: number;
  /** Mean steps over the whole learner's. */
  ratio: Estimate | null;
}

export function ablatedMethods(catalog: Catalog): Method[] {
  return WITHOUT.map(([label, change]) =>
    advisorMethod(
      catalog,
      createAdvisor(catalog, learner({ tuning: { ...LEARNER_TUNING, ...change } })),
      label,
    ),
  );
}

export function compareAblations({ runs, kinds, shoppers, seed }: Simulation): Ablation[] {
  const resamples = drawResamples(
    kinds.map(() => shoppers),
    randomFor('bootstrap', seed, 'all'),
  );
  const steps = runs.map(({ outcomes }) => outcomes.flat().map((outcome) => outcome.steps));
  return runs.map(({ label, outcomes }, at) => ({
    without: label,
    meanSteps: mean(steps[at]!),
    never: mean(outcomes.flat().map(({ arrived }) => +!arrived)),
    ratio: pairedRatio(steps[at]!, steps[0]!, resamples),
  }));
}

export function formatAblations(ablations: readonly Ablation[]): string {
  const row = (...[first, ...rest]: string[]): string =>
    `${first!.padEnd(30)}${rest
      .map((cell) => cell.padEnd(20))
      .join('')
      .trimEnd()}\n`;
  const lines = ablations.map(({ without, meanSteps, never, ratio }) =>
    row(
      without,
      meanSteps.toFixed(2),
      ratio ? `${ratio.value.toFixed(2)} (${ratio.low.toFixed(2)}–${ratio.high.toFixed(2)})` : '–',
      `${(100 * never).toFixed(1)}%`,
    ),
  );
  return row('Simulated shoppers, without', 'Mean steps', '× the whole', 'Never arrive') + lines.join('');
}
