// Tradeoff vectors, stored by term: for each claim, the shortlisted products that it is true of.
import { add, type Bitset, blank } from '../model/bitset';
import { meets } from '../model/needs';
import { gainSign, type Preferences, weightOf } from '../model/preferences';
import { compareLevels, type Scale } from '../model/indexed-column';
import type { Need, Term, TermKind } from '../model/screen';

export interface Claim {
  term: Term;
  /** The same for claims that say the same, whatever they compare with. */
  key: string;
  weight: number;
  gain: boolean;
  holders: Bitset;
}

/** The middle known level among a few products, or for a category the commonest. */
export function typicalLevel({ attribute, codes, unknown }: Scale, products: readonly number[]): number {
  const known = new Uint32Array(
    products.map((product) => codes[product]!).filter((code) => code !== unknown),
  ).sort();
  if (attribute.kind !== 'category') return known[known.length >> 1] ?? unknown;
  const countOf = (code: number): number => known.lastIndexOf(code) - known.indexOf(code);
  return known.reduce((best, code) => (countOf(code) > countOf(best) ? code : best), known[0] ?? unknown);
}

/** How a level stands against a reference level. Undefined when they are close or either is unknown. */
export function comparisonTerm(scale: Scale, sign: number, code: number, from: number): Term | undefined {
  const side = compareLevels(scale, code, from);
  if (side === 0) return undefined;
  const { key: attribute, kind } = scale.attribute;
  const reference = scale.levels[from];
  if (sign !== 0) return { attribute, kind: side === sign ? 'improved' : 'compromised', reference };
  if (kind === 'number') return { attribute, kind: side > 0 ? 'larger' : 'smaller', reference };
  return { attribute, kind: 'different', reference, value: scale.levels[code] };
}

/** How a level stands against a need. Undefined when it is unknown. */
export function needTerm(scale: Scale, need: Need, code: number): Term | undefined {
  if (code === scale.unknown) return undefined;
  return { attribute: need.attribute, kind: meets(need, scale.levels[code]) ? 'satisfied' : 'unsatisfied' };
}

export function isTaste(kind: TermKind): boolean {
  return kind === 'larger' || kind === 'smaller' || kind === 'different';
}

export function isGain(kind: TermKind): boolean {
  return kind === 'improved' || kind === 'satisfied';
}

/** `termOf` says how one level stands. */
function toClaims(
  scale: Scale,
  preferences: Preferences,
  products: readonly number[],
  termOf: (code: number) => Term | undefined,
): Claim[] {
  const weight = weightOf(preferences, scale);
  const claims: (Claim & { holders: number[] })[] = [];
  for (let at = 0; at < products.length; at++) {
    const term = termOf(scale.codes[products[at]!]!);
    if (!term) continue;
    let claim = claims.find((other) => other.term.kind === term.kind && other.term.value === term.value);
    if (!claim) {
      const key = `${term.kind} ${term.attribute} ${term.value}`;
      claims.push((claim = { term, key, weight, gain: isGain(term.kind), holders: blank(products.length) }));
    }
    add(claim.holders, at);
  }
  return claims;
}

export function comparisonClaims(
  scale: Scale,
  preferences: Preferences,
  products: readonly number[],
  reference: number,
): Claim[] {
  const sign = gainSign(preferences, scale);
  return toClaims(scale, preferences, products, (code) => comparisonTerm(scale, sign, code, reference));
}

export function needClaims(
  scale: Scale,
  preferences: Preferences,
  products: readonly number[],
  need: Need,
): Claim[] {
  return toClaims(scale, preferences, products, (code) => needTerm(scale, need, code));
}
