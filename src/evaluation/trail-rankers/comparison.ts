// Compares the trail rankers on held-out trails.
import type { SubTrail } from '../../trails/graphs/sub-trails';
import {
  ALL_TIED,
  anchorPageRank,
  backOffRanker,
  critiquePageRank,
  frequencyRanker,
  fusion,
  PUBLISHED_ALPHA,
  type Ranker,
} from '../../trails/ranking/rankers';
import { mapValues } from '../map-values';
import { folds, type Split, split } from '../splits';
import { meanOf, meanReciprocalRank, type PickRank, pickRanker, reduction } from './metrics';

export const SEEDS = [1, 2, 3, 4, 5, 6, 7, 8, 9, 10];
export const FEW_TRAILS = 500;
export const FOLDS = 5;
const ALPHAS = Array.from({ length: 11 }, (_, tenths) => tenths / 10);
const LENGTHS = {
  '2': [2, 2],
  '3': [3, 3],
  '4': [4, 4],
  '5': [5, 5],
  '6-9': [6, 9],
  '10+': [10, Infinity],
} as const;

export interface TrailLog {
  /** Each trail's sub-trails. */
  trails: SubTrail[][];
  items: string[];
}

export type RankerKey = 'random' | 'fr' | 'cpr' | 'rcpr' | 'fusion' | 'default';

/** A figure is null where no test sub-trail bears on it. */
export interface RankerFigures {
  reduction: number | null;
  mrr: number | null;
  mrrFrom500: number | null;
  /** Over the sub-trails whose pick is not the anchor itself. */
  mrrMoved: number | null;
  mrrMovedFrom500: number | null;
  reductionByK: Record<string, number | null>;
}

export interface RankerComparison {
  trails: number;
  subTrails: number;
  methods: Record<RankerKey, RankerFigures>;
  /** Fusion with the α that had the best MRR over folds of the first split's training trails, on that split's test. */
  crossValidatedFusion: { alpha: number } & Pick<RankerFigures, 'reduction' | 'mrr'>;
}

function train(trails: readonly SubTrail[][], size: number): Record<RankerKey, Ranker> {
  const subTrails = trails.flat();
  const [cpr, rcpr] = [critiquePageRank(subTrails, size), anchorPageRank(subTrails, size)];
  return {
    // All tied, which is random order without the luck of one draw.
    random: () => ALL_TIED,
    fr: frequencyRanker(subTrails),
    cpr,
    rcpr,
    fusion: fusion(rcpr, cpr, PUBLISHED_ALPHA),
    default: backOffRanker(subTrails, size),
  };
}

function figuresOf(full: readonly PickRank[], few: readonly PickRank[]): RankerFigures {
  return {
    reduction: reduction(full),
    mrr: meanReciprocalRank(full),
    mrrFrom500: meanReciprocalRank(few),
    mrrMoved: meanReciprocalRank(full.filter(({ moved }) => moved)),
    mrrMovedFrom500: meanReciprocalRank(few.filter(({ moved }) => moved)),
    reductionByK: mapValues(LENGTHS, ([least, most]) =>
      reduction(full.filter(({ k }) => k >= least && k <= most)),
    ),
  };
}

function average(splits: readonly RankerFigures[]): RankerFigures {
  const { reductionByK, ...plain } = splits[0]!;
  return {
    ...mapValues(plain, (_, name) => meanOf(splits.map((figures) => figures[name]))),
    reductionByK: mapValues(reductionByK, (_, k) =>
      meanOf(splits.map((figures) => figures.reductionByK[k]!)),
    ),
  };
}

function fusionTrial({ training, test }: Split<SubTrail[]>, items: string[]): (alpha: number) => PickRank[] {
  const { rcpr, cpr } = train(training, items.length);
  const place = pickRanker(test.flat(), items);
  return (alpha) => place(fusion(rcpr, cpr, alpha));
}

/** By MRR, since the paper's own metric rewards ranking a common pick last. */
function crossValidate(whole: Split<SubTrail[]>, items: string[]): RankerComparison['crossValidatedFusion'] {
  const trials = folds(whole.training, FOLDS).map((fold) => fusionTrial(fold, items));
  const merits = ALPHAS.map((alpha) => meanOf(trials.map((trial) => meanReciprocalRank(trial(alpha)))) ?? 0);
  const alpha = ALPHAS[merits.indexOf(Math.max(...merits))]!;
  const ranks = fusionTrial(whole, items)(alpha);
  return { alpha, reduction: reduction(ranks), mrr: meanReciprocalRank(ranks) };
}

/** Figures are averaged per split, then over the splits. */
export function compareRankers({ trails, items }: TrailLog): RankerComparison {
  const bySplit = SEEDS.map((seed) => {
    const { training, test } = split(trails, seed);
    const place = pickRanker(test.flat(), items);
    const few = train(training.slice(0, FEW_TRAILS), items.length);
    return mapValues(train(training, items.length), (ranker, key) =>
      figuresOf(place(ranker), place(few[key])),
    );
  });
  return {
    trails: trails.length,
    subTrails: trails.flat().length,
    methods: mapValues(bySplit[0]!, (_, key) => average(bySplit.map((methods) => methods[key]))),
    crossValidatedFusion: crossValidate(split(trails, SEEDS[0]!), items),
  };
}
