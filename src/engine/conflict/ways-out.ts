import { meeting, meetingAll, type Requirement } from '../match/matching';
import type { Action } from '../model/actions';
import { holdersOf } from '../model/bitmap-index';
import { type Bitset, count, indicesOf, isEmpty, popcount, subtract } from '../model/bitset';
import type { IndexedCatalog } from '../model/indexed-catalog';
import { PRODUCTS_PER_GROUP } from '../model/limits';
import { isHard, relax } from '../model/needs';
import type { Preferences } from '../model/preferences';
import type { Need, WayOut } from '../model/screen';
import { needOn } from '../model/statements';
import { CONFLICT, MATCHING } from '../model/tuning';
import { shortfallCriteria } from '../rank/shortfall';
import { topScoring } from '../rank/top-scoring';
import { utilities } from '../rank/utility';
import { scaled } from '../rank/vectors';
import type { MissCount } from './hitting-set';

export interface ConflictInput {
  catalog: IndexedCatalog;
  preferences: Preferences;
  requirements: readonly Requirement[];
  missing: readonly MissCount[];
}

/** A way out, and a few different models that it would take the least to let in that way. */
export interface Way {
  wayOut: WayOut;
  examples: number[];
}

/** The products that it takes the least to let in. Those with every value listed come first. */
function nearest(
  conflict: ConflictInput,
  stated: readonly Requirement[],
  products: Bitset,
): Record<'admitted' | 'examples', number[]> {
  const { catalog, preferences, missing } = conflict;
  const listed = stated.reduce(
    (rest, { column }) => holdersOf(column, rest, (code) => code !== column.unknown),
    products,
  );
  const candidates = indicesOf(isEmpty(listed) ? products : listed);
  const closeness = scaled(utilities(shortfallCriteria(stated, preferences), candidates), -1);
  const size = Math.max(MATCHING.enoughMatches - (missing.find(({ mask }) => mask === 0)?.products ?? 0), 1);
  const closest = (most: number, perModel: number): number[] =>
    topScoring(candidates, closeness, { size: most, models: catalog.models, perModel }).map(
      ({ product }) => product,
    );
  // One to spare, since the nearest may be the top product.
  return { admitted: closest(size, size), examples: closest(PRODUCTS_PER_GROUP + 1, 1) };
}

function wayThrough(conflict: ConflictInput, mask: number): Way {
  const { catalog, preferences, requirements } = conflict;
  const yielding = requirements.filter(({ bit }) => mask & bit);
  const stated = yielding.filter(({ critique }) => !critique);
  const within = meetingAll(
    catalog,
    requirements.filter(({ bit }) => !(mask & bit)),
  );
  const { admitted, examples } = nearest(
    conflict,
    stated,
    yielding.reduce((rest, { met }) => subtract(rest, met), within),
  );
  // Nobody who asks for Apple means "Apple or Acer", so such a need goes altogether.
  const widened = stated.map(({ need, column }) => {
    const isNamed = column.attribute.kind === 'category' && need.oneOf && !need.noneOf;
    return { column, need: isNamed ? undefined : relax(need, column, admitted) };
  });

  const matches = widened.reduce(
    (rest, { column, need }) => (need ? meeting(column, need, rest) : rest),
    within,
  );

  const relaxed = widened.flatMap(({ need }) => need ?? []);
  const dropped = widened.flatMap(({ need, column }) => (need ? [] : column.attribute.key));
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
export function waysOut(conflict: ConflictInput, firm: number): Way[] {
  const hard = conflict.requirements.reduce((bits, { need, bit }) => (isHard(need) ? bits | bit : bits), 0);
  const masks = conflict.missing
    .map(({ mask }) => mask)
    .filter((mask) => mask !== 0 && (mask & firm) === 0)
    .sort((a, b) => popcount(a) - popcount(b) || popcount(a & hard) - popcount(b & hard) || a - b);
  const chosen: number[] = [];
  for (const mask of masks) {
    if (
      chosen.length === CONFLICT.mostWaysOut ||
      popcount(mask) > popcount(masks[0]!) + CONFLICT.extraNeedsRelaxed
    )
      break;
    if (!chosen.some((smaller) => (smaller & mask) === smaller)) chosen.push(mask);
  }
  return chosen.map((mask) => wayThrough(conflict, mask));
}
