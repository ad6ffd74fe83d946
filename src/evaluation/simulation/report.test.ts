import { expect, test } from 'vitest';
import { drawChart } from './chart';
import { simulationReport } from './report';
import { formatReport } from './table';

const run = (key: string, ...byKind: number[][]) => ({
  key,
  label: key,
  results: byKind.map((visits) =>
    visits.map((steps) => ({ steps, arrived: steps < 30, regrets: Array<number>(steps + 1).fill(0.5) })),
  ),
});

const report = simulationReport({
  kinds: ['target', 'utility'],
  shoppers: 2,
  seed: 1,
  products: 50,
  runs: [run('default', [1, 3], [0, 4]), run('published', [30, 6], [2, 2]), run('unit', [4, 4], [3, 5])],
});

test('a shopper who never arrives counts as 30 steps and keeps its regret', () => {
  const published = report.sections[0]!.methods[1]!;
  expect(published).toMatchObject({
    meanSteps: { value: 10 },
    p95Steps: { value: 30 },
    within3: 0.5,
    never: 0.25,
  });
  expect(published.regret).toEqual([0.5, 0.5, 0.5, 0.25, 0.25, 0.25, 0.25, 0.125, 0.125, 0.125, 0.125]);
});

test('each kind is compared with its own best baseline', () => {
  expect(report.sections).toMatchObject([
    { kind: 'all', toBestBaseline: { against: 'unit', value: 0.5 }, toPublished: { value: 0.2 } },
    { kind: 'target', toBestBaseline: { against: 'unit', value: 0.5 } },
    { kind: 'utility', toBestBaseline: { against: 'published', value: 1 } },
  ]);
});

test('the table and the chart say that the shoppers are simulated', () => {
  expect(formatReport(report)).toContain('4 simulated shoppers');
  expect(drawChart(report, 'shop.csv')).toContain('4 simulated shoppers');
});

test("a file's name cannot break the chart's markup", () => {
  expect(drawChart(report, 'R&D <new>.csv')).toContain('R&#38;D &#60;new&#62;.csv');
});
