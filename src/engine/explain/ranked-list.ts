import type { Direction } from '../../catalog/model/types';
import type { Cycle } from '../cycle';
import { signOf } from '../model/preferences';
import type { Product } from '../model/screen';
import { toProduct } from '../present';
import { rankedOf } from './full-ranking';

export interface Listing {
  /** Without it, the list is in the order of rank. */
  sort?: { attribute: string; first: Direction };
  withNearMisses: boolean;
}

export interface RankedRows {
  total: number;
  /** The position in the list of the first row. */
  from: number;
  /** `place` is the rank from 1, however the list is sorted. */
  rows: { place: number; product: Product }[];
}

/** Positions in the ranking, by a counting sort: ties stay in the order of rank, and unknown values come last. */
function sortedPositions({ catalog }: Cycle, ranked: Uint32Array, sort: Listing['sort']): Uint32Array {
  if (!sort) return ranked.map((_, at) => at);
  const { codes, unknown } = catalog.columnOf(sort.attribute);
  const descends = signOf(sort.first) > 0;
  const keys = ranked.map((product) => {
    const code = codes[product]!;
    return descends && code !== unknown ? unknown - 1 - code : code;
  });
  const starts = new Uint32Array(unknown + 2);
  for (const key of keys) starts[key + 1]!++;
  for (let key = 1; key < starts.length; key++) starts[key]! += starts[key - 1]!;
  const positions = new Uint32Array(ranked.length);
  keys.forEach((key, at) => (positions[starts[key]!++] = at));
  return positions;
}

export function rankedRows(cycle: Cycle, listing: Listing, from: number, count: number): RankedRows {
  const ranked = rankedOf(cycle, listing.withNearMisses);
  const positions = sortedPositions(cycle, ranked, listing.sort).subarray(from, from + count);
  return {
    total: ranked.length,
    from,
    rows: Array.from(positions, (at) => ({ place: at + 1, product: toProduct(cycle, ranked[at]!) })),
  };
}
