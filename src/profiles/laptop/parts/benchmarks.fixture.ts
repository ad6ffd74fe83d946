import { createHash } from 'node:crypto';
import { readFileSync } from 'node:fs';
import Papa from 'papaparse';
import { dataPath } from '../../../catalog/real-data.fixture';

export type Half = 'development' | 'held-out';
export type Row = Record<string, string | undefined>;

/** Only the development half may be looked at when changing a score or a pattern. */
export function halfOf(name: string): Half {
  // Without the words that vary between tables, a part falls in the same half in each of them.
  const key = name
    .toLowerCase()
    .replace(/nvidia|geforce|amd|intel|laptop|notebook|mobile|gpu|graphics|[^a-z\d]/g, '');
  return createHash('sha256').update(key).digest().readUInt8(0) % 2 === 0 ? 'development' : 'held-out';
}

export function readRows(path: string, encoding: BufferEncoding = 'utf8'): Row[] {
  return Papa.parse<Row>(readFileSync(path, encoding), { header: true, skipEmptyLines: true }).data;
}

export function benchmarkRows(file: string): Row[] {
  return readRows(dataPath(`processors/${file}`));
}

/** Spearman's rank correlation. Ties share their mean rank. */
export function spearman(pairs: readonly (readonly [number, number])[]): number {
  const centredRanks = (values: number[]): number[] => {
    const sorted = values.toSorted((a, b) => a - b);
    return values.map(
      (value) => (sorted.indexOf(value) + sorted.lastIndexOf(value) - (values.length - 1)) / 2,
    );
  };
  const dot = (a: number[], b: number[]): number => a.reduce((sum, value, i) => sum + value * (b[i] ?? 0), 0);
  const x = centredRanks(pairs.map((pair) => pair[0]));
  const y = centredRanks(pairs.map((pair) => pair[1]));
  return dot(x, y) / Math.sqrt(dot(x, x) * dot(y, y));
}
