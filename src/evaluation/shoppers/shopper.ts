import type { Action, Step } from '../../engine/model/actions';
import type { Need } from '../../engine/model/screen';
import type { Kind } from './kinds';
import type { Display } from '../method';
import { between, indexBelow, type Random, randomFor } from '../random';
import { eliminationLeaning, targetLeaning, utilityLeaning } from './value-functions';
import type { Market } from './market';
import { conflictingNeeds, heldNeeds, productMeets } from './needs';
import {
  feelsLikeRelaxing,
  type Moment,
  reactAtRandom,
  reactToFavourite,
  relaxNeed,
  seesConflict,
  takeTradeoff,
} from './moves';
import { drawTaste, drawUntil, type LeaningSource, type Taste } from './taste';

const OPENING_NEEDS = [0, 1, 3];
const NOISE = [0.005, 0.025] as const;
const SLIP_CHANCE = 0.2;
/** A change of mind comes after one reaction or two, which is half-way through a usual visit. */
const LATEST_CHANGE = 2;

export interface Shopper {
  /** The product that it wants in the end. */
  best: number;
  regret: Taste['regret'];
  opening: Step;
  /** Its reaction to a screen, given its reactions so far. Undefined when the screen offers none. */
  react: (display: Display, earlier: readonly Action[]) => Action | undefined;
}

interface Character {
  taste: Taste;
  /** The needs that it opens with. */
  stated: Need[];
  /** The limits that it falls back on when it relaxes a stated need. */
  held: Need[];
  slips?: boolean;
  /** What it thinks it wants for its first few reactions. */
  atFirst?: { taste: Taste; reactions: number };
}

function steady(market: Market, source: LeaningSource, needs: number, random: Random): Character {
  return drawUntil(
    () => {
      const taste = drawTaste(market, source, random);
      const held = heldNeeds(market, taste, random).slice(0, needs);
      return { taste, stated: held, held };
    },
    ({ held }) => held.length === needs,
  );
}

function conflicted(market: Market, random: Random): Character {
  const { taste, held, wished } = drawUntil(
    () => {
      const taste = drawTaste(market, utilityLeaning, random);
      const held = heldNeeds(market, taste, random);
      return { taste, held, wished: conflictingNeeds(market, taste, held) };
    },
    ({ wished }) => wished !== undefined,
  );
  const stated = wished ?? held;
  return { taste, stated, held: held.slice(0, stated.length) };
}

function erratic(market: Market, needs: number, random: Random): Character {
  const source = random() < 0.5 ? targetLeaning : utilityLeaning;
  const character = steady(market, source, needs, random);
  if (random() < 0.5) return { ...character, slips: true };
  const taste = drawUntil(
    () => drawTaste(market, source, random),
    ({ best }) =>
      best !== character.taste.best &&
      character.stated.every((need) => productMeets(market.catalog, best, need)),
  );
  return { ...character, atFirst: { taste, reactions: 1 + indexBelow(random, LATEST_CHANGE) } };
}

function drawCharacter(market: Market, kind: Kind, needs: number, random: Random): Character {
  switch (kind) {
    case 'target':
      return steady(market, targetLeaning, needs, random);
    case 'utility':
      return steady(market, utilityLeaning, needs, random);
    case 'elimination':
      return steady(market, eliminationLeaning, needs, random);
    case 'conflicted':
      return conflicted(market, random);
    case 'erratic':
      return erratic(market, needs, random);
  }
}

/** The same seed, kind and number give the same shopper, who feels the same at each step of any method. */
export function createShopper(market: Market, kind: Kind, number: number, seed: number): Shopper {
  const random = randomFor(seed, kind, number);
  const needs = OPENING_NEEDS[number % OPENING_NEEDS.length]!;
  const { taste, stated, held, slips, atFirst } = drawCharacter(market, kind, needs, random);
  const noise = between(random, ...NOISE);

  const react: Shopper['react'] = (display, earlier) => {
    const moment: Moment = {
      catalog: market.catalog,
      display,
      taste,
      noise,
      random: randomFor(seed, kind, number, earlier.length),
    };
    const [slipping, relaxing] = [moment.random() < SLIP_CHANCE && slips, feelsLikeRelaxing(moment)];
    const relaxation = relaxNeed(moment, held);
    if (display.products.length === 0) return relaxation;
    if (slipping) return reactAtRandom(moment);
    if (atFirst && earlier.length < atFirst.reactions)
      return reactToFavourite({ ...moment, taste: atFirst.taste });
    if (relaxation && kind === 'conflicted' && seesConflict(moment)) {
      // When a tradeoff has just failed to end the conflict, the shopper ends it itself.
      return (earlier.at(-1)?.do !== 'accept' && takeTradeoff(moment)) || relaxation;
    }
    return relaxation && relaxing ? relaxation : reactToFavourite(moment);
  };
  const opening = stated.map((need): Action => ({ do: 'need', ...need }));
  return { best: taste.best, regret: taste.regret, opening, react };
}
