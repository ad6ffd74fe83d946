import type { Catalog, Column } from '../../catalog/model/types';
import { levelCounts, positionsOf } from '../levels';

/** What shoppers know of one attribute across the catalog. */
export interface Aspect {
  column: Column;
  counts: Uint32Array;
  /** The share of products that list it. */
  coverage: number;
  byRatio: Float64Array;
  byRank: Float64Array;
}

export interface Market {
  catalog: Catalog;
  aspects: Aspect[];
}

export function surveyMarket(catalog: Catalog): Market {
  const aspects = catalog.columns.map((column): Aspect => {
    const counts = levelCounts(column);
    const coverage = 1 - counts.at(-1)! / column.codes.length;
    return {
      column,
      counts,
      coverage,
      byRatio: positionsOf(column, 'log'),
      byRank: positionsOf(column, 'rank'),
    };
  });
  return { catalog, aspects };
}

/** The level that a share of the products that list the attribute do not pass, going by `order`. */
export function levelAtShare({ column, counts }: Aspect, share: number, order?: readonly number[]): number {
  let left = share * (column.codes.length - counts.at(-1)!);
  const codes = order ?? [...column.levels.keys()];
  return codes.find((code) => (left -= counts[code]!) <= 0) ?? codes.at(-1)!;
}

/** Categories and flags are had or not had. The levels of other attributes are nearer or further. */
export function isNominal({ attribute }: Column): boolean {
  return attribute.kind === 'category' || attribute.kind === 'flag';
}
