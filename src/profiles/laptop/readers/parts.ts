import type { ReaderFor } from '../../../catalog/read/profile/field';
import type { CellResult } from '../../../catalog/read/profile/finding';
import type { Estimate } from '../parts/estimate';
import { estimateGraphics } from '../parts/graphics';
import { estimateProcessor } from '../parts/processor';

/** A spreadsheet may have formatted the year as a number: "2,022". */
function yearIn(text: string): number | undefined {
  const digits = /\b2[,. ]?(0\d\d)\b/.exec(text)?.[1];
  return digits ? 2000 + Number(digits) : undefined;
}

function resultOf(part: Estimate | undefined): CellResult {
  if (!part) return { fault: 'names no known part' };
  return { value: part.score, detail: part.name, specificity: part.specificity };
}

export const processorReader: ReaderFor = () => ({
  read: (text, year) => resultOf(estimateProcessor(text, yearIn(year))),
});

export const graphicsReader: ReaderFor = () => ({
  read: (text, processor) => resultOf(estimateGraphics(text, processor || undefined)),
});
