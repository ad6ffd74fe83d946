import { matches } from '../../../catalog/model/pattern';
import type { ReaderFor } from '../../../catalog/read/profile/field';
import { type CellResult, UNREADABLE } from '../../../catalog/read/profile/finding';

// A space alone parts the sides where width and height come from two columns.
const SIDES = /(?<!\d)(\d[,.]?\d{3}|\d{3})(?:\.0)? ?(?:[x×*]|-?by-?| ) ?(\d[,.]?\d{3}|\d{3})(?!\d)/i;

/** The pixels in all of "1920 x 1080", or of a name such as "Full HD" among the field's spellings. */
export const pixelsReader: ReaderFor = ({ spellings = [] }) => ({
  read(text: string): CellResult {
    const sides =
      SIDES.exec(text) ?? SIDES.exec(String(spellings.find(([, name]) => matches(name, text))?.[0]));
    if (!sides) return UNREADABLE;
    const [a, b] = sides.slice(1).map((side) => Number(side.replace(/\D/, ''))) as [number, number];
    return { value: a * b, detail: `${Math.max(a, b)} × ${Math.min(a, b)}` };
  },
});
