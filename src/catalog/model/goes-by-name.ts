// This is not in `format.ts`, so that the worker can use it without downloading the rest of that file.
import type { Attribute } from './types';

/** A speed or a count of pixels says little alone: it goes by a name, such as "Core i5" or "4K", or by a ratio. */
export function goesByName({ style, unit }: Attribute): boolean {
  return style === 'score' || unit === 'px';
}
