import { readFileSync } from 'node:fs';
import { describe, expect, it } from 'vitest';
import { dataPath, hasRealData } from '../../../catalog/real-data.fixture';
import { readBytes } from '../../reading.fixture';

/** Takes the generations and model numbers out of the names of processors. */
function blurred(text: string): string {
  return text
    .replace(/[®™]/g, '')
    .replace(/\b\d\d?(?:st|nd|rd|th) gen(?:eration)?\b|\(?series \d\)?/gi, '')
    .replace(/(i[3579])[ -]*(?:processor )?N?\d{3,5}[a-z]{0,2}\d?\b/gi, '$1')
    .replace(/\bR([3579])[ -](AI )?\d{3,4}[a-z]{0,2}\b/gi, 'Ryzen $2$1')
    .replace(
      /(ryzen (?:ai )?[3579]|ultra ?x?[579]|core [3579])[ -]+(?:processor |pro |hx ?)*\d{2,4}[a-z]{0,2}\b/gi,
      '$1',
    )
    .replace(/((?:celeron|pentium)(?: (?:dual|quad) core| gold| silver)?) N?\d{4}[uy]?/gi, '$1');
}

async function processorsByRow(text: string) {
  const { catalog, rows } = await readBytes(new TextEncoder().encode(text));
  const { levels, codes, margins } = catalog.columns.find(({ attribute }) => attribute.key === 'cpu')!;
  return new Map(
    [...rows].map((row, at) => [row, { score: Number(levels[codes[at]!]), margin: margins?.[at] ?? 0 }]),
  );
}

// Only the first three may be looked at when changing a clue or its weight.
describe.skipIf(!hasRealData)('processors of a real catalog, blurred to their families', () => {
  it.each(['kaggle-2017', 'pccomponentes-2023', 'malaysia-2026', 'smartprix-2024', 'vietnam-2026'])(
    'mostly lie within the margins of their estimates in %s',
    { timeout: 60_000 },
    async (name) => {
      const text = readFileSync(
        dataPath(`catalogs/laptops-${name}.csv`),
        name.includes('kaggle') ? 'latin1' : 'utf8',
      );
      const [truths, guesses] = [await processorsByRow(text), await processorsByRow(blurred(text))];
      const tried = [...guesses].flatMap(([row, { score, margin }]) => {
        const truth = truths.get(row);
        if (!margin || !truth?.score || truth.margin) return [];
        return { error: Math.max(score / truth.score, truth.score / score) - 1, margin };
      });
      const median = tried.map(({ error }) => error).sort((a, b) => a - b)[tried.length >> 1]!;
      const covered = tried.filter(({ error, margin }) => error <= margin).length / tried.length;
      console.log(
        `${name}: ${tried.length} rows, median error ${median.toFixed(2)}, ${covered.toFixed(2)} covered`,
      );
      expect(tried.length).toBeGreaterThan(200);
      expect(median).toBeLessThan(0.3);
      expect(covered).toBeGreaterThan(0.85);
    },
  );
});
