import type { Action } from '../model/actions';
import { holdersOf } from '../model/bitmap-index';
import { type Bitset, count, indicesOf, isEmpty, popcount, subtract } from '../model/bitset';
import { scaled } from '../rank/vectors';
import type { Tally } from './hitting-set';
import { leaders } from '../rank/top-scoring';
import { meeting, meetingAll, type Requirement } from '../match/matching';
import { isHard, relax } from '../model/needs';
import { needOn } from '../model/statements';
import type { Preferences } from '../model/preferences';
import type { Need, WayOut } from '../model/screen';
import { ENOUGH_MATCHES, PRODUCTS_PER_GROUP } from '../model/limits';
import type { Shelf } from '../model/indexed-catalog';
import { shortfallCriteria } from '../rank/shortfall';
import { utilities } from '../rank/utility';

const MAX_WAYS_OUT = 4;

export interface Impasse {
  shelf: Shelf;
  preferences: Preferences;
  requirements: readonly Requirement[];
  missing: readonly Tally[];
}

/** A way out, and a few different models that it would take the least to let in that way. */
export interface Way {
  wayOut: WayOut;
  examples: number[];
}

/** The products that it takes the least to let in. Those with every value listed come first. */
function nearest(
  impasse: Impasse,
  stated: readonly Requirement[],
  products: Bitset,
): Record<'admitted' | 'examples', number[]> {
  const { shelf, preferences, missing } = impasse;
  const listed = stated.reduce(
    (rest, { scale }) => holdersOf(scale, rest, (code) => code !== scale.unknown),
    products,
  );
  const pool = indicesOf(isEmpty(listed) ? products : listed);
  const closeness = scaled(utilities(shortfallCriteria(stated, preferences), pool), -1);
  const size = Math.max(ENOUGH_MATCHES - (missing.find(({ mask }) => mask === 0)?.products ?? 0), 1);
  const closest = (most: number, perModel: number): number[] =>
    leaders(pool, closeness, { size: most, models: shelf.catalog.models, perModel }).map(
      ({ product }) => product,
    );
  // One to spare, since the nearest may be the top product.
  return { admitted: closest(size, size), examples: closest(PRODUCTS_PER_GROUP + 1, 1) };
}

function wayThrough(impasse: Impasse, mask: number): Way {
  const { shelf, preferences, requirements } = impasse;
  const yielding = requirements.filter(({ bit }) => mask & bit);
  const stated = yielding.filter(({ critique }) => !critique);
  const within = meetingAll(
    shelf,
    requirements.filter(({ bit }) => !(mask & bit)),
  );
  const { admitted, examples } = nearest(
    impasse,
    stated,
    yielding.reduce((rest, { met }) => subtract(rest, met), within),
  );
  // Nobody who asks for Apple means "Apple or Acer", so such a need goes altogether.
  const widened = stated.map(({ need, scale }) => {
    const isNamed = scale.attribute.kind === 'category' && need.oneOf && !need.noneOf;
    return { scale, need: isNamed ? undefined : relax(need, scale, admitted) };
  });

  const matches = widened.reduce(
    (rest, { scale, need }) => (need ? meeting(scale, need, rest) : rest),
    within,
  );

  const relaxed = widened.flatMap(({ need }) => need ?? []);
  const dropped = widened.flatMap(({ need, scale }) => (need ? [] : scale.attribute.key));
  const withdrawn = yielding.flatMap(({ critique }) => critique ?? []);
  // Dropping a critique takes the attribute's need with it, so that need is stated again.
  const restated = withdrawn.flatMap(({ attribute }): Need | [] =>
    stated.some(({ need }) => need.attribute === attribute) ? [] : (needOn(preferences, attribute) ?? []),
  );
  // A critique binds one screen, so those that stay are made again.
  const kept = requirements.flatMap(({ critique, bit }) => (critique && !(mask & bit) ? critique : []));
  const step: Action[] = [
    ...[...dropped, ...withdrawn.map(({ attribute }) => attribute)].map((attribute): Action => ({
      do: 'drop',
      attribute,
    })),
    ...[...restated, ...relaxed].map((need): Action => ({ do: 'need', ...need })),
    ...kept.map(({ product, attribute, direction }): Action => ({
      do: 'critique',
      product,
      attribute,
      direction,
    })),
  ];
  return { wayOut: { relaxed, dropped, withdrawn, count: count(matches), step }, examples };
}

/** The smallest relaxations: fewest requirements first, and musts last. Those in `firm` never give way. */
export function waysOut(impasse: Impasse, firm: number): Way[] {
  const hard = impasse.requirements.reduce((bits, { need, bit }) => (isHard(need) ? bits | bit : bits), 0);
  const masks = impasse.missing
    .map(({ mask }) => mask)
    .filter((mask) => mask !== 0 && (mask & firm) === 0)
    .sort((a, b) => popcount(a) - popcount(b) || popcount(a & hard) - popcount(b & hard) || a - b);
  const chosen: number[] = [];
  for (const mask of masks) {
    if (chosen.length === MAX_WAYS_OUT || popcount(mask) > popcount(masks[0]!) + 1) break;
    if (!chosen.some((smaller) => (smaller & mask) === smaller)) chosen.push(mask);
  }
  return chosen.map((mask) => wayThrough(impasse, mask));
}
