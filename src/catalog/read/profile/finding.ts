import type { Value } from '../../model/types';

/** A value that a text states. */
export interface Finding {
  value: Value;
  /** What the value stands for: a part's name, "1920 × 1080". */
  detail?: string;
  /** Of two findings for one product, the more specific is kept. */
  specificity?: number;
  /** An estimated value may be 1 + this times too high or too low. */
  margin?: number;
  currency?: string;
  /** The regular price, where this one is a sale's. */
  former?: number;
  /** The amounts that the value is the sum of, such as two drives. */
  parts?: number[];
}

/** Why a cell gives no value. */
export interface Fault {
  fault: string;
}

export type CellResult = Finding | Fault;

export const IMPLAUSIBLE: Fault = { fault: 'implausible' };
export const SEVERAL: Fault = { fault: 'gives several values' };
export const UNREADABLE: Fault = { fault: 'unreadable' };

export function isFinding(result: CellResult | undefined): result is Finding {
  return result !== undefined && 'value' in result;
}

/** Names round sizes, so 13" agrees with 13.6 and 500 GB with 512. */
const ROUNDING = 0.1;

export function agree(a: Finding, b: Finding): boolean {
  if (typeof a.value !== 'number' || typeof b.value !== 'number') return a.value === b.value;
  return Math.abs(a.value - b.value) <= ROUNDING * Math.max(a.value, b.value);
}
