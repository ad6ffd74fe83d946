import { isExact, withRoundedScore, type Estimate } from './estimate';
import { guessFromName } from './likely-processors';
import { readProcessor } from './processor-names';

/**
 * Finds a processor in a cell or a product title. 100 is a Core i5-1235U.
 * A bare family such as "Core i5" gets a margin, which the rest of a product's row can narrow.
 */
export function estimateProcessor(text: string): Estimate | undefined {
  const found = readProcessor(text);
  if (!found) return undefined;
  if (isExact(found)) return withRoundedScore(found);
  const guess = guessFromName(found.name).processor;
  return guess && withRoundedScore({ ...found, ...guess });
}
