import { alignColumns } from '../text-table';
import { describeRun, type Figures, headingOf, type Ratio, type Report, type Section } from './report';
import { STEP_LIMIT } from './simulation';
import type { Estimate } from '../statistics';

const REGRET_AFTER = [0, 1, 2, 3, 5];

function interval({ value, low, high }: Estimate, digits: number): string {
  return `${value.toFixed(digits)} (${low.toFixed(digits)}–${high.toFixed(digits)})`;
}

function percent(share: number): string {
  return `${(100 * share).toFixed(1)}%`;
}

function cells({ label, meanSteps, p95Steps, within3, never, regret }: Figures): string[] {
  const regrets = REGRET_AFTER.map((step) => regret[step]!.toFixed(2)).join(' ');
  return [
    `  ${label}`,
    interval(meanSteps, 2),
    interval(p95Steps, 0),
    percent(within3),
    percent(never),
    regrets,
  ];
}

function sectionLines(section: Section, ours: string): string[] {
  const heading = [
    headingOf(section),
    'Mean steps',
    '95th pct',
    'Within 3',
    'Never',
    `Regret after ${REGRET_AFTER.join(',')}`,
  ];

  const labelOf = (key: string): string => section.methods.find((method) => method.key === key)!.label;
  const comparison = (ratio: Ratio | null, note: string): string[] =>
    ratio ? [`  ${labelOf(ours)} ÷ ${labelOf(ratio.against)}${note}: ${interval(ratio, 2)}`] : [];
  return [
    '',
    ...alignColumns([heading, ...section.methods.map(cells)]),
    ...comparison(section.toBestBaseline, ', the best baseline'),
    ...comparison(section.toPublished, ''),
  ];
}

export function formatTable(report: Report): string {
  return [
    `Steps to the right product: ${describeRun(report)}`,
    ...report.sections.flatMap((section) => sectionLines(section, report.ours)),
    '',
    `Brackets hold 95% confidence intervals. A shopper who never arrives counts as ${STEP_LIMIT} steps.`,
    "Regret is how far the top product is from the shopper's best: 0 is the best, and 1 an average product.",
    '',
  ].join('\n');
}
