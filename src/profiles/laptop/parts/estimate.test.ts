import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { dataPath, hasRealData } from '../../../catalog/real-data.fixture';
import { readRows } from './benchmarks.fixture';
import { estimateGraphics } from './graphics';
import { estimateProcessor } from './processor';

const STEMS = [
  ...'Core i3,Core i9,Core m3,Core Ultra 7,Intel Core 5,Xeon,Celeron N,Pentium,Intel Atom Z,13th Gen'.split(
    ',',
  ),
  ...'Ryzen,Ryzen 7,Ryzen AI 9,Ryzen AI Max,AMD A10,Athlon,Apple M,Snapdragon,Kompanio,Integrated'.split(','),
  ...'RTX,RTX A,GTX,MX,Quadro P,Radeon,Radeon Pro,RX,Vega,Intel Arc,Intel UHD,Adreno,Mali G'.split(','),
];
const nearlyAName = fc
  .tuple(
    fc.constantFrom(...STEMS),
    fc.constantFrom('', ' ', '-'),
    fc.oneof(fc.nat(15_000), fc.nat(999), fc.nat(9), fc.constant('')),
    fc.constantFrom('', 'U', 'HX', 'G7', 'M', 'P', ' Ti', ' Pro', ' Series', 'GB'),
  )
  .map((pieces) => pieces.join(''));
const text = fc
  .array(fc.oneof(nearlyAName, nearlyAName, fc.string({ unit: 'binary' })), { maxLength: 3 })
  .map((pieces) => pieces.join(' '));

describe('estimates of any text', () => {
  it('are absent, or have a positive rounded score and a tidy name', () => {
    fc.assert(
      fc.property(text, text, (first, second) => {
        for (const estimate of [estimateProcessor(first), estimateGraphics(first, second)]) {
          if (!estimate) continue;
          expect(estimate.score).toBeGreaterThan(0);
          expect(String(estimate.score)).toMatch(/^(?:\d\.\d|\d{1,3})$/);
          expect(estimate.name).not.toMatch(/undefined|NaN|false|^\s|\s$|^$/);
        }
      }),
      { seed: 1, numRuns: 5000 },
    );
  });

  it('take no longer on a huge repetitive cell than on a long title', () => {
    const cells = ['1', '1.', 'ryzen ', 'core i5 ', 'amd a4 ', ' '].map((piece) => piece.repeat(1_000_000));
    const start = performance.now();
    for (const cell of cells) estimateGraphics(cell, estimateProcessor(cell)?.name);
    expect(performance.now() - start).toBeLessThan(1000);
  });
});

describe.skipIf(!hasRealData)('estimates on real catalogs', () => {
  it.each([
    ['laptops-bestbuy-2023.csv', 'Processor Model', 'Graphics'],
    ['laptops-kaggle-2017.csv', 'Cpu', 'Gpu'],
    ['laptops-pccomponentes-2023.csv', 'CPU', 'GPU'],
    ['laptops-smartprix-2024.csv', 'processor_name', 'graphics_card'],
  ])('cover 99 in 100 filled cells of %s', (file, processorColumn, graphicsColumn) => {
    const rows = readRows(dataPath(`catalogs/${file}`), file.includes('kaggle') ? 'latin1' : 'utf8');
    const processors = rows.filter((row) => row[processorColumn]);
    // Some rows are shifted, and have their memory under graphics.
    const graphics = rows.filter((row) => row[graphicsColumn] && !row[graphicsColumn].includes('RAM'));
    const processorOf = (row: (typeof rows)[number]) => estimateProcessor(row[processorColumn] ?? '');
    const readProcessors = processors.filter(processorOf).length;
    const readGraphics = graphics.filter((row) =>
      estimateGraphics(row[graphicsColumn] ?? '', processorOf(row)?.name),
    ).length;
    console.log(
      `${file}: processors ${readProcessors}/${processors.length}, graphics ${readGraphics}/${graphics.length}`,
    );
    expect(readProcessors / processors.length).toBeGreaterThanOrEqual(0.99);
    expect(readGraphics / graphics.length).toBeGreaterThanOrEqual(0.99);
  });
});
