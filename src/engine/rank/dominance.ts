import { holdersOf } from '../model/bitmap-index';
import { has, indicesOf } from '../model/bitset';
import { type Matching, wayOf } from '../match/matching';
import { type Preferences, signOf } from '../model/preferences';
import type { Scale } from '../model/indexed-column';
import type { Shelf } from '../model/indexed-catalog';

/** How many attributes narrow the rivals down as a set, before the rest are compared one by one. */
const SIEVES = 3;

/**
 * Climbs from a product to one that nothing allowed beats or equals on everything known.
 * Dominance is transitive, so one pass is enough.
 */
export function undominated(
  shelf: Shelf,
  { anchor, critiques, reactions }: Preferences,
  matching: Matching,
  start: number,
): number {
  // Where the product is strongest comes first, which turns nearly every rival away at once.
  const strength = ({ attribute, places, codes, unknown }: Scale): number =>
    codes[start] === unknown ? -1 : (places[codes[start]!]! - 0.5) * signOf(attribute.better);
  const ranked = shelf.scales
    .filter(({ attribute }) => attribute.better !== null)
    .sort((a, b) => strength(b) - strength(a));
  // A matter of taste has to stay as it is where the shopper has spoken of it, or liked a product that has it.
  const spoken = [...critiques, ...(reactions.at(-1)?.terms ?? [])];
  const tastes = shelf.scales.filter(
    (scale) =>
      scale.attribute.better === null &&
      ((anchor !== undefined && scale.codes[anchor] === scale.codes[start]) ||
        spoken.some(({ attribute }) => attribute === scale.attribute.key) ||
        matching.requirements.some(
          (requirement) => requirement.scale === scale && !has(requirement.met, start),
        )),
  );
  const codes = ranked.map((scale) => scale.codes);
  const unknowns = ranked.map((scale) => scale.unknown);
  const signs = ranked.map((scale) => signOf(scale.attribute.better));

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
      tastes.every((scale) => scale.codes[rival] === scale.codes[top] || scale.codes[top] === scale.unknown)
    );
  };

  const rivals = ranked.slice(0, SIEVES).reduce((rest, scale, at) => {
    const own = scale.codes[start]!;
    return holdersOf(scale, rest, (code) => isNoWorse(code, own, at));
  }, matching.allowed);
  return indicesOf(rivals).reduce((top, rival) => (beats(rival, top) ? rival : top), start);
}
