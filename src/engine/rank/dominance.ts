import { holdersOf } from '../model/bitmap-index';
import { has, indicesOf } from '../model/bitset';
import { type Matching, wayOf } from '../match/matching';
import { type Preferences, signOf } from '../model/preferences';
import type { IndexedColumn } from '../model/indexed-column';
import type { IndexedCatalog } from '../model/indexed-catalog';

/** How many attributes narrow the rivals down as a set, before the rest are compared one by one. */
const SIEVES = 3;

/**
 * Climbs from a product to one that nothing allowed beats or equals on everything known.
 * Dominance is transitive, so one pass is enough.
 */
export function undominated(
  catalog: IndexedCatalog,
  { anchor, critiques, reactions }: Preferences,
  matching: Matching,
  start: number,
): number {
  // Where the product is strongest comes first, which turns nearly every rival away at once.
  const strength = ({ attribute, places, codes, unknown }: IndexedColumn): number =>
    codes[start] === unknown ? -1 : (places[codes[start]!]! - 0.5) * signOf(attribute.better);
  const ranked = catalog.columns
    .filter(({ attribute }) => attribute.better !== null)
    .sort((a, b) => strength(b) - strength(a));
  // A matter of taste has to stay as it is where the shopper has spoken of it, or liked a product that has it.
  const spoken = [...critiques, ...(reactions.at(-1)?.terms ?? [])];
  const tastes = catalog.columns.filter(
    (column) =>
      column.attribute.better === null &&
      ((anchor !== undefined && column.codes[anchor] === column.codes[start]) ||
        spoken.some(({ attribute }) => attribute === column.attribute.key) ||
        matching.requirements.some(
          (requirement) => requirement.column === column && !has(requirement.met, start),
        )),
  );
  const codes = ranked.map((column) => column.codes);
  const unknowns = ranked.map((column) => column.unknown);
  const signs = ranked.map((column) => signOf(column.attribute.better));

  const isNoWorse = (theirs: number, ours: number, at: number): boolean =>
    ours === unknowns[at] || (theirs !== unknowns[at] && (theirs - ours) * signs[at]! >= 0);
  const beats = (rival: number, top: number): boolean => {
    let better = false;
    for (let at = 0; at < codes.length; at++) {
      const theirs = codes[at]![rival]!;
      const ours = codes[at]![top]!;
      if (!isNoWorse(theirs, ours, at)) return false;
      better ||= theirs !== ours;
    }
    return (
      better &&
      (wayOf(matching, rival) & ~wayOf(matching, top)) === 0 &&
      tastes.every(
        (column) => column.codes[rival] === column.codes[top] || column.codes[top] === column.unknown,
      )
    );
  };

  const rivals = ranked.slice(0, SIEVES).reduce((rest, column, at) => {
    const own = column.codes[start]!;
    return holdersOf(column, rest, (code) => isNoWorse(code, own, at));
  }, matching.allowed);
  return indicesOf(rivals).reduce((top, rival) => (beats(rival, top) ? rival : top), start);
}
