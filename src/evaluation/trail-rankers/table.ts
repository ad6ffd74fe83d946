import { PUBLISHED_ALPHA } from '../../trails/ranking/rankers';
import { alignColumns } from '../text-table';
import {
  FEW_TRAILS,
  FOLDS,
  type RankerComparison,
  type RankerFigures,
  type RankerKey,
  SEEDS,
} from './comparison';

const LABELS: Record<RankerKey, string> = {
  random: 'Random order',
  fr: 'FR',
  cpr: 'CPR',
  rcpr: 'RCPR',
  fusion: `Fusion, α = ${PUBLISHED_ALPHA}`,
  default: 'Default',
};

function fixed(figure: number | null, digits: number): string {
  return figure?.toFixed(digits) ?? '–';
}

export function formatComparison(
  { trails, subTrails, methods, crossValidatedFusion: fusion }: RankerComparison,
  simulated: number,
): string {
  const table = (heading: string[], cells: (figures: RankerFigures) => string[]): string[] =>
    alignColumns([
      heading,
      ...Object.entries(methods).map(([key, figures]) => [LABELS[key as RankerKey], ...cells(figures)]),
    ]);
  const count = (number: number): string => number.toLocaleString('en');
  return [
    `${count(trails)} trails${simulated > 0 ? ` (${count(simulated)} of them simulated)` : ''}, ${count(subTrails)} sub-trails, means of ${SEEDS.length} splits`,
    '',
    ...table(
      ['Method', 'Reduction', 'MRR', `from ${FEW_TRAILS}`, 'MRR, moved', `from ${FEW_TRAILS}`],
      (figures) => [
        fixed(figures.reduction, 2),
        ...[figures.mrr, figures.mrrFrom500, figures.mrrMoved, figures.mrrMovedFrom500].map((mrr) =>
          fixed(mrr, 3),
        ),
      ],
    ),
    '',
    ...table(['Reduction by k', ...Object.keys(methods.random.reductionByK)], ({ reductionByK }) =>
      Object.values(reductionByK).map((reduction) => fixed(reduction, 1)),
    ),
    '',
    `On the first split, ${FOLDS}-fold cross-validation by MRR gives Fusion α = ${fusion.alpha}: reduction ${fixed(fusion.reduction, 2)}, MRR ${fixed(fusion.mrr, 3)}.`,
    'Reduction is the percentage of a list of k items that its ranking saves. Read it against random order.',
    `MRR ranks the pick among all items, also from only ${FEW_TRAILS} training trails. "Moved" leaves out picks of the anchor itself.`,
    '',
  ].join('\n');
}
