import type { ReaderFor } from '../../../catalog/read/profile/field';
import type { CellResult } from '../../../catalog/read/profile/finding';
import type { Estimate } from '../parts/estimate';
import { estimateGraphics } from '../parts/graphics';
import { estimateProcessor } from '../parts/processor';

function resultOf(part: Estimate | undefined): CellResult {
  if (!part) return { fault: 'names no known part' };
  return { value: part.score, detail: part.name, specificity: part.specificity, margin: part.margin };
}

export const processorReader: ReaderFor = () => ({
  read: (text) => resultOf(estimateProcessor(text)),
});

export const graphicsReader: ReaderFor = () => ({
  read: (text, processor) => resultOf(estimateGraphics(text, processor || undefined)),
});
