import type { DecimalMark } from '../../model/number';
import type { Value } from '../../model/types';
import type { Cells } from '../table/cells';
import type { Field } from './profile';

export interface Finding {
  value: Value;
  /** What the value stands for: a part's name, "1920 × 1080". */
  detail?: string;
  /** Of two findings for one product, the more specific is kept. */
  specificity?: number;
  currency?: string;
  /** The amounts that the value is the sum of, such as two drives. */
  parts?: number[];
}

/** Why a cell gives no value. */
export interface Fault {
  fault: string;
}

export type Outcome = Finding | Fault;

export interface Reader {
  /** Reads text that is not blank. `context` is what the field's `context` names, or blank. */
  read: (text: string, context: string) => Outcome;
  /** What had to be assumed about the whole column, for the owner to check. */
  assumption?: string;
  /** The unit that bare numbers are read in, and the decimal mark, where they are known. */
  unit?: string;
  decimalMark?: DecimalMark;
}

/** Makes a reader that follows one column's own conventions. */
export type ReaderFor = (
  field: Field,
  column: Pick<Cells, 'header' | 'written' | 'texts' | 'correction'>,
) => Reader;

export const IMPLAUSIBLE: Fault = { fault: 'implausible' };
export const SEVERAL: Fault = { fault: 'gives several values' };
export const UNREADABLE: Fault = { fault: 'unreadable' };

export function isFinding(outcome: Outcome | undefined): outcome is Finding {
  return outcome !== undefined && 'value' in outcome;
}

/** Names round sizes, so 13" agrees with 13.6 and 500 GB with 512. */
const ROUNDING = 0.1;

export function agree(a: Finding, b: Finding): boolean {
  if (typeof a.value !== 'number' || typeof b.value !== 'number') return a.value === b.value;
  return Math.abs(a.value - b.value) <= ROUNDING * Math.max(a.value, b.value);
}
