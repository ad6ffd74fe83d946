import { readAmdEntry } from './amd-entry';
import { readApple } from './apple';
import { readArm } from './arm';
import { MODEL, withRoundedScore, type Estimate, type Processor } from './estimate';
import { readIntelCore } from './intel-core';
import { readIntelEntry } from './intel-entry';
import { readIntelUltra } from './intel-ultra';
import { readRyzen } from './ryzen';
import { plainWords } from './words';

type Reader = (words: string, year?: number) => Processor | undefined;

/** Of equally specific readings, the earliest wins. */
const READERS: readonly Reader[] = [
  readIntelCore,
  readRyzen,
  readIntelUltra,
  readIntelEntry,
  readApple,
  readAmdEntry,
  readArm,
];

/**
 * Finds a processor in a cell or a product title. 100 is a Core i5-1235U.
 * `year` is the product's release year, which places a bare family name such as "Core i5".
 */
export function estimateProcessor(text: string, year?: number): Estimate | undefined {
  const processor = readProcessor(text, year);
  return processor && withRoundedScore(processor);
}

export function readProcessor(text: string, year?: number): Processor | undefined {
  const words = plainWords(text);
  const knownYear = Number.isFinite(year) ? year : undefined;
  let best: Processor | undefined;
  for (const read of READERS) {
    const found = read(words, knownYear);
    if (!found) continue;
    if (found.specificity >= MODEL) return found;
    if (!best || found.specificity > best.specificity) best = found;
  }
  return best;
}
