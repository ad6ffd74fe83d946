// Tradeoff vectors, stored by term: for each claim, the retrieved products that it is true of.
import { add, type Bitset, blank } from '../model/bitset';
import type { IndexedColumn } from '../model/indexed-column';
import type { Reference } from '../model/levels';
import { gainSign, type Preferences, weightOf } from '../model/preferences';
import type { Need, Term } from '../model/screen';
import { comparisonTerm, isGain, needTerm } from '../model/terms';

export interface Claim {
  term: Term;
  /** The same for claims that say the same, whatever they compare with. */
  key: string;
  weight: number;
  gain: boolean;
  holders: Bitset;
}

/** `termOf` says how one product stands. */
function toClaims(
  column: IndexedColumn,
  preferences: Preferences,
  products: readonly number[],
  termOf: (product: number) => Term | undefined,
): Claim[] {
  const weight = weightOf(preferences, column);
  const claims: (Claim & { holders: number[] })[] = [];
  for (let at = 0; at < products.length; at++) {
    const term = termOf(products[at]!);
    if (!term) continue;
    let claim = claims.find((other) => other.term.kind === term.kind && other.term.value === term.value);
    if (!claim) {
      const key = `${term.kind} ${term.attribute} ${term.value}`;
      claims.push((claim = { term, key, weight, gain: isGain(term), holders: blank(products.length) }));
    }
    add(claim.holders, at);
  }
  return claims;
}

export function comparisonClaims(
  column: IndexedColumn,
  preferences: Preferences,
  products: readonly number[],
  reference: Reference,
): Claim[] {
  const sign = gainSign(preferences, column);
  return toClaims(column, preferences, products, (product) =>
    comparisonTerm(column, sign, product, reference),
  );
}

export function needClaims(
  column: IndexedColumn,
  preferences: Preferences,
  products: readonly number[],
  need: Need,
): Claim[] {
  return toClaims(column, preferences, products, (product) => needTerm(column, need, column.codes[product]!));
}
