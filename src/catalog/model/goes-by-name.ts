// Apart from `format.ts`, which the worker's first download does not hold.
import type { Attribute } from './types';

/** A speed or a count of pixels says little alone: it goes by a name, such as "Core i5" or "4K", or by a ratio. */
export function goesByName({ style, unit }: Attribute): boolean {
  return style === 'score' || unit === 'px';
}
