// A column's distinct values are its levels, in order, and a code is a level's index.
import type { Attribute } from '../../catalog/model/types';
import type { IndexedColumn } from './indexed-column';

function isNoticeable(attribute: Attribute, a: number, b: number): boolean {
  return a !== b && Math.abs(a - b) >= attribute.noticeable * Math.max(Math.abs(a), Math.abs(b));
}

/** 1 if a level is noticeably above another, -1 if noticeably below, and 0 if close or either is unknown. */
export function compareLevels(column: IndexedColumn, code: number, reference: number): number {
  if (code === column.unknown || reference === column.unknown) return 0;
  const { attribute, levels } = column;
  const close =
    attribute.kind === 'number' &&
    !isNoticeable(attribute, levels[code] as number, levels[reference] as number);
  return close ? 0 : Math.sign(code - reference);
}

/** The level of a number that lies nearest to a value. */
export function nearestLevel({ levels }: IndexedColumn, value: number): number {
  const numbers = levels as number[];
  const above = numbers.findIndex((level) => level >= value);
  if (above <= 0) return above === 0 ? 0 : numbers.length - 1;
  return numbers[above]! - value < value - numbers[above - 1]! ? above : above - 1;
}

/** The middle known level among a few products, or for a category the commonest. */
export function typicalLevel(
  { attribute, codes, unknown }: IndexedColumn,
  products: readonly number[],
): number {
  const known = new Uint32Array(
    products.map((product) => codes[product]!).filter((code) => code !== unknown),
  ).sort();
  if (attribute.kind !== 'category') return known[known.length >> 1] ?? unknown;
  const countOf = (code: number): number => known.lastIndexOf(code) - known.indexOf(code);
  return known.reduce((best, code) => (countOf(code) > countOf(best) ? code : best), known[0] ?? unknown);
}

/**
 * The level at which the running count passes this share of the known values, or -1 when there is none. `totals`
 * counts each level, then the unknown. `tie` settles a share that falls exactly between two levels.
 */
export function levelAtShare(totals: Uint32Array, share: number, tie: 'lower' | 'upper' = 'upper'): number {
  const known = totals.subarray(0, -1);
  let left = share * known.reduce((sum, count) => sum + count, 0);
  return known.findIndex((count) => (left -= count) < 0 || (tie === 'lower' && left === 0 && count > 0));
}
