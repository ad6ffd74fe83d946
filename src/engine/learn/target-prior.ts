// Which product a seeker is after, going by what they have stated and before their latest reactions.
import { scaled, tabulate } from '../rank/vectors';
import { nearestLevel } from '../model/levels';
import { signOf } from '../model/preferences';
import type { IndexedColumn } from '../model/indexed-column';
import type { LearnerInput } from './input';
import { sumOver } from './candidates';
import { statedWeightFactor } from './sampled-preferences';
import { dimensionIndex } from './dimensions';

/** The seeker model is worked out afresh each cycle, so it looks back only this far. */
export const RECALLED_REACTIONS = 8;
/** Of older reactions only the critiques count, each by this factor against a product. */
const AGAINST_OLD_CRITIQUE = 0.3;
/** How steeply a raised weight favours products that are good in that way. */
const KEENNESS = 5;
/** Per unit of shortfall from the needs, the log of how much less likely a product is. */
const LOG_ODDS_PER_GAP = 3;
/** People tend to set a bound near what they have in mind: within about this share of the range. */
const SNUG_REACH = 0.13;

/** A factor on each product's chance, by its level on one column. */
interface Hint {
  column: IndexedColumn;
  factor: (code: number) => number;
}

function snugBounds({ tuning, preferences, matching }: LearnerInput): Hint[] {
  // Needs that clash were not drawn around any one product.
  if (matching.conflict) return [];
  return matching.requirements.flatMap(({ need, column, critique }): Hint | [] => {
    const isOneBound = (need.min === undefined) !== (need.max === undefined);
    const isOwn =
      !critique && !preferences.temporaryNeeds.some(({ attribute }) => attribute === need.attribute);
    if (!isOneBound || !isOwn) return [];
    const edge = column.places[nearestLevel(column, need.min ?? need.max!)]!;
    const snug = (code: number): number => Math.exp(-Math.abs(column.places[code]! - edge) / SNUG_REACH);
    return { column, factor: (code) => 1 - tuning.nearBounds * (1 - snug(code)) };
  });
}

function raisedWeights({ prior, preferences }: LearnerInput): Hint[] {
  return prior.dimensions.flatMap((dimension): Hint | [] => {
    const { column, role, coordinates } = dimension;
    const weightFactor = statedWeightFactor(preferences, dimension) ?? 1;
    return role === 'directed' && weightFactor > 1
      ? { column, factor: (code) => weightFactor ** (KEENNESS * coordinates[code]!) }
      : [];
  });
}

function oldCritiques({ prior: { dimensions }, preferences }: LearnerInput): Hint[] {
  const critiques = preferences.reactions
    .slice(0, -RECALLED_REACTIONS)
    .flatMap((reaction) => reaction.critiques);
  return critiques.map(({ attribute, direction, from }) => {
    const { column } = dimensions[dimensionIndex(dimensions, attribute)]!;
    const [level, sign] = [column.levels.indexOf(from), signOf(direction)];
    const holds = (code: number): boolean => (sign === 0 ? code !== level : Math.sign(code - level) === sign);
    return { column, factor: (code) => (holds(code) ? 1 : AGAINST_OLD_CRITIQUE) };
  });
}

export function targetPrior(input: LearnerInput): Float64Array {
  const { pool, shortfalls } = input;
  const chances = tabulate(shortfalls.length, (at) => Math.exp(-LOG_ODDS_PER_GAP * shortfalls[at]!));
  for (const { column, factor } of [...snugBounds(input), ...raisedWeights(input), ...oldCritiques(input)]) {
    // Worked out once for each level that a candidate has.
    const factors = new Float64Array(column.unknown + 1);
    for (let at = 0; at < chances.length; at++) {
      const code = column.codes[pool.products[at]!]!;
      chances[at]! *= factors[code] ||= factor(code);
    }
  }
  return scaled(chances, 1 / sumOver(pool, chances));
}
