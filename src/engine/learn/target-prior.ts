// Which product a seeker is after, going by what they have stated and before their latest reactions.
import { scaled, tabulate } from '../rank/vectors';
import { nearestLevel } from '../model/levels';
import { signOf } from '../model/preferences';
import type { Scale } from '../model/indexed-column';
import type { Inquiry } from './inquiry';
import { sumOver } from './candidates';
import { statedLeaning } from './sampled-preferences';
import { traitIndex } from './dimensions';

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

/** A factor on each product's chance, by its level on one scale. */
interface Hint {
  scale: Scale;
  factor: (code: number) => number;
}

function snugBounds({ tuning, preferences, matching }: Inquiry): Hint[] {
  // Needs that clash were not drawn around any one product.
  if (matching.conflict) return [];
  return matching.requirements.flatMap(({ need, scale, critique }): Hint | [] => {
    const isOneBound = (need.min === undefined) !== (need.max === undefined);
    const isOwn = !critique && !preferences.loans.some(({ attribute }) => attribute === need.attribute);
    if (!isOneBound || !isOwn) return [];
    const edge = scale.places[nearestLevel(scale, need.min ?? need.max!)]!;
    const snug = (code: number): number => Math.exp(-Math.abs(scale.places[code]! - edge) / SNUG_REACH);
    return { scale, factor: (code) => 1 - tuning.snugness * (1 - snug(code)) };
  });
}

function raisedWeights({ prior, preferences }: Inquiry): Hint[] {
  return prior.traits.flatMap((trait): Hint | [] => {
    const { scale, role, readings } = trait;
    const leaning = statedLeaning(preferences, trait) ?? 1;
    return role === 'virtue' && leaning > 1
      ? { scale, factor: (code) => leaning ** (KEENNESS * readings[code]!) }
      : [];
  });
}

function oldCritiques({ prior: { traits }, preferences }: Inquiry): Hint[] {
  const critiques = preferences.reactions
    .slice(0, -RECALLED_REACTIONS)
    .flatMap((reaction) => reaction.critiques);
  return critiques.map(({ attribute, direction, from }) => {
    const { scale } = traits[traitIndex(traits, attribute)]!;
    const [level, sign] = [scale.levels.indexOf(from), signOf(direction)];
    const holds = (code: number): boolean => (sign === 0 ? code !== level : Math.sign(code - level) === sign);
    return { scale, factor: (code) => (holds(code) ? 1 : AGAINST_OLD_CRITIQUE) };
  });
}

export function seekerPrior(inquiry: Inquiry): Float64Array {
  const { pool, shortfalls } = inquiry;
  const chances = tabulate(shortfalls.length, (at) => Math.exp(-LOG_ODDS_PER_GAP * shortfalls[at]!));
  for (const { scale, factor } of [
    ...snugBounds(inquiry),
    ...raisedWeights(inquiry),
    ...oldCritiques(inquiry),
  ]) {
    // Worked out once for each level that a candidate has.
    const factors = new Float64Array(scale.unknown + 1);
    for (let at = 0; at < chances.length; at++) {
      const code = scale.codes[pool.products[at]!]!;
      chances[at]! *= factors[code] ||= factor(code);
    }
  }
  return scaled(chances, 1 / sumOver(pool, chances));
}
