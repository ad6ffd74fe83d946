// A term is one of the paper's (attribute, tradeoff) pairs: how a product stands on one attribute.
import type { IndexedColumn } from './indexed-column';
import { compareLevels } from './levels';
import { meets } from './needs';
import type { Need, Term } from './screen';

export function isGain({ kind }: Term): boolean {
  return kind === 'improved' || kind === 'satisfied';
}

export function isLoss({ kind }: Term): boolean {
  return kind === 'compromised' || kind === 'unsatisfied';
}

/** Neither a gain nor a loss, as with a larger screen or another brand. */
export function isTaste(term: Term): boolean {
  return !isGain(term) && !isLoss(term);
}

/** How a level stands against a reference level. Undefined when they are close or either is unknown. */
export function comparisonTerm(
  column: IndexedColumn,
  sign: number,
  code: number,
  from: number,
): Term | undefined {
  const side = compareLevels(column, code, from);
  if (side === 0) return undefined;
  const { key: attribute, kind } = column.attribute;
  const reference = column.levels[from];
  if (sign !== 0) return { attribute, kind: side === sign ? 'improved' : 'compromised', reference };
  if (kind === 'number') return { attribute, kind: side > 0 ? 'larger' : 'smaller', reference };
  return { attribute, kind: 'different', reference, value: column.levels[code] };
}

/** How a level stands against a need. Undefined when it is unknown. */
export function needTerm(column: IndexedColumn, need: Need, code: number): Term | undefined {
  if (code === column.unknown) return undefined;
  return { attribute: need.attribute, kind: meets(need, column.levels[code]) ? 'satisfied' : 'unsatisfied' };
}
