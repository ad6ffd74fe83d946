import { describe, expect, it } from 'vitest';
import { hasRealData } from '../../../catalog/real-data.fixture';
import { benchmarkRows, halfOf, spearman, type Half, type Row } from './benchmarks.fixture';
import { estimateGraphics } from './graphics';
import { estimateProcessor } from './processor';

// The graphics tables mix desktop and laptop parts, so laptop parts are told by their names.
const LAPTOP_GRAPHICS = /notebook|laptop|mobile|max-q|macbook|\d{3}(?:m|mx|s)\b|\bm\d{3}x?\b|\bmx ?\d{3}/i;
const isLaptopGraphics = (name: string) => LAPTOP_GRAPHICS.test(name) && !/grid|tesla|\bL40S/i.test(name);

const processors = (score: string) => ({
  file: 'cpu-benchmarks.tsv',
  name: 'name',
  score,
  isLaptop: (row: Row) => row.cpu_type === 'laptop',
  estimate: estimateProcessor,
});
const graphics = (file: string, name: string, score: string) => ({
  file,
  name,
  score,
  isLaptop: (row: Row) => isLaptopGraphics(row[name] ?? ''),
  estimate: estimateGraphics,
});

const PASSMARK = graphics('gpu-passmark.csv', 'GPU Name', 'Benchmark Score');
const BENCHMARKS = {
  'Geekbench 6 multi-core': processors('geekbench_6_7_multi_core'),
  'Cinebench R23 multi-core': processors('cinebench_r23_multi_core'),
  'Cinebench R15 multi-core': processors('cinebench_r15_cpu_multi_64bit'),
  '3DMark': graphics('gpu-3dmark.csv', 'name', 'score'),
  // A row that also names a processor may hold the score of the laptop's other, dedicated card.
  'PassMark G3D without rows that name a processor': {
    ...PASSMARK,
    isLaptop: (row: Row) => PASSMARK.isLaptop(row) && !/ryzen/i.test(row[PASSMARK.name] ?? ''),
  },
};

function measure(benchmark: (typeof BENCHMARKS)[keyof typeof BENCHMARKS], half: Half) {
  const parts = benchmarkRows(benchmark.file)
    .filter(benchmark.isLaptop)
    .map((row) => ({ name: row[benchmark.name] ?? '', measured: parseFloat(row[benchmark.score] ?? '') }))
    .filter(({ name, measured }) => measured > 0 && halfOf(name) === half);
  const pairs = parts.flatMap(({ name, measured }): [number, number][] => {
    const estimate = benchmark.estimate(name);
    return estimate ? [[estimate.score, measured]] : [];
  });
  return { parts: parts.length, recognised: pairs.length, correlation: spearman(pairs) };
}

describe('rank correlation', () => {
  it('is 1 for the same order, -1 for the reverse, and shares the rank of ties', () => {
    const against = (values: number[]) => spearman(values.map((value, i) => [i, value]));
    expect(against([1, 10, 100])).toBeCloseTo(1);
    expect(against([3, 2, 1])).toBeCloseTo(-1);
    expect(against([1, 1, 2])).toBeCloseTo(Math.sqrt(3) / 2);
  });
});

describe.skipIf(!hasRealData)('estimates against published benchmarks', () => {
  it.each(Object.entries(BENCHMARKS))('rank held-out laptop parts as %s does', (title, benchmark) => {
    const { parts, recognised, correlation } = measure(benchmark, 'held-out');
    console.log(`${title}: Spearman ${correlation.toFixed(3)}, ${recognised} of ${parts} parts recognised`);
    expect(correlation).toBeGreaterThanOrEqual(0.9);
    // Leaving out the hard names must not be a way to pass.
    expect(recognised / parts).toBeGreaterThanOrEqual(0.85);
  });

  it('rank held-out laptop parts roughly as PassMark G3D does with its doubtful rows left in', () => {
    const { parts, recognised, correlation } = measure(PASSMARK, 'held-out');
    console.log(
      `PassMark G3D: Spearman ${correlation.toFixed(3)}, ${recognised} of ${parts} parts recognised`,
    );
    expect(correlation).toBeGreaterThanOrEqual(0.8);
  });
});
