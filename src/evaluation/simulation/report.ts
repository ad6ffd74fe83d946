import { mean } from 'simple-statistics';
import type { Kind } from '../shoppers/kinds';
import { randomFor } from '../random';
import type { Outcome, Simulation } from './simulation';
import { bootstrap, drawResamples, type Estimate, pairedRatio, percentile } from '../statistics';

/** Regret is reported for the first screen and this many steps after it. */
const REGRET_STEPS = 10;

export interface Figures {
  key: string;
  label: string;
  meanSteps: Estimate;
  p95Steps: Estimate;
  /** The share of shoppers who arrive within three steps. */
  within3: number;
  /** The share who never arrive. */
  never: number;
  /** The top product's mean regret after 0, 1, 2… steps. A shopper who has arrived has none from then on. */
  regret: number[];
}

/** Our mean steps over another method's, on the same shoppers. */
export interface Ratio extends Estimate {
  against: string;
}

export interface Section {
  kind: Kind | 'all';
  methods: Figures[];
  /** Against whichever other method needs the fewest steps in this section. */
  toBestBaseline: Ratio | null;
  toPublished: Ratio | null;
}

export interface Report {
  shoppers: 'simulated';
  shoppersPerKind: number;
  products: number;
  seed: number;
  /** The key of the method that the ratios are about. */
  ours: string;
  /** All kinds together, then each kind. */
  sections: Section[];
}

function stepsOf(outcomes: readonly Outcome[]): number[] {
  return outcomes.map(({ steps }) => steps);
}

function measure(outcomes: Outcome[], resamples: number[][]): Omit<Figures, 'key' | 'label'> {
  const average = (of: (outcome: Outcome) => number): number => mean(outcomes.map(of));
  return {
    meanSteps: bootstrap(stepsOf(outcomes), resamples, mean),
    p95Steps: bootstrap(stepsOf(outcomes), resamples, (steps) => percentile(steps, 0.95)),
    within3: average(({ steps }) => +(steps <= 3)),
    never: average(({ arrived }) => +!arrived),
    regret: Array.from({ length: REGRET_STEPS + 1 }, (_, step) =>
      average(({ regrets, arrived }) => regrets[step] ?? (arrived ? 0 : regrets.at(-1)!)),
    ),
  };
}

function summariseKind(
  { kinds, runs, shoppers, seed }: Simulation,
  kind: Section['kind'],
  ours: string,
): Section {
  const strata = [...kinds.keys()].filter((at) => kind === 'all' || kinds[at] === kind);
  const resamples = drawResamples(
    strata.map(() => shoppers),
    randomFor('bootstrap', seed, kind),
  );
  const visits = new Map(runs.map(({ key, outcomes }) => [key, strata.flatMap((at) => outcomes[at]!)]));
  const methods = runs.map(({ key, label }) => ({ key, label, ...measure(visits.get(key)!, resamples) }));

  const ratioTo = (against: string): Ratio | null => {
    const [above, below] = [visits.get(ours), visits.get(against)];
    const ratio = above && below && pairedRatio(stepsOf(above), stepsOf(below), resamples);
    return ratio ? { against, ...ratio } : null;
  };
  const [best] = methods
    .filter(({ key }) => key !== ours)
    .sort((a, b) => a.meanSteps.value - b.meanSteps.value);
  return {
    kind,
    methods,
    toBestBaseline: best ? ratioTo(best.key) : null,
    toPublished: ratioTo('published'),
  };
}

export function summarise(simulation: Simulation, ours: string = 'default'): Report {
  const { kinds, shoppers, products, seed } = simulation;
  const sections = (['all', ...kinds] as const).map((kind) => summariseKind(simulation, kind, ours));
  return { shoppers: 'simulated', shoppersPerKind: shoppers, products, seed, ours, sections };
}

/** Who was simulated, and on what. */
export function describeRun({ sections, shoppersPerKind, products, seed }: Report): string {
  const shoppers = (sections.length - 1) * shoppersPerKind;
  return `${shoppers.toLocaleString('en')} simulated ${shoppers === 1 ? 'shopper' : 'shoppers'} on a catalog of ${products.toLocaleString('en')}, seed ${seed}`;
}

export function headingOf({ kind }: Section): string {
  return kind === 'all' ? 'All kinds' : kind[0]!.toUpperCase() + kind.slice(1);
}
