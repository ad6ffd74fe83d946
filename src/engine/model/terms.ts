// A term is one of the paper's (attribute, tradeoff) pairs: how a product stands on one attribute.
import type { IndexedColumn } from './indexed-column';
import { compareProduct, type Reference } from './levels';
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

/** How a product stands against a reference. Undefined when they are close or either is unknown. */
export function comparisonTerm(
  column: IndexedColumn,
  sign: number,
  product: number,
  from: Reference,
): Term | undefined {
  const side = compareProduct(column, product, from);
  if (side === 0) return undefined;
  const { key: attribute, kind } = column.attribute;
  const reference = column.levels[from.code];
  if (sign !== 0) return { attribute, kind: side === sign ? 'improved' : 'compromised', reference };
  if (kind === 'number') return { attribute, kind: side > 0 ? 'larger' : 'smaller', reference };
  return { attribute, kind: 'different', reference, value: column.levels[column.codes[product]!] };
}

/** How a level stands against a need. Undefined when it is unknown. */
export function needTerm(column: IndexedColumn, need: Need, code: number): Term | undefined {
  if (code === column.unknown) return undefined;
  return { attribute: need.attribute, kind: meets(need, column.levels[code]) ? 'satisfied' : 'unsatisfied' };
}
