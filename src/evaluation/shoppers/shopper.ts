import type { Action, Step } from '../../engine/model/actions';
import type { Need } from '../../engine/model/screen';
import type { ShownScreen } from '../method';
import { indexBelow, type Random, randomFor, uniform } from '../random';
import type { Market } from './market';
import {
  chooseTradeoff,
  reactAtRandom,
  reactToFavourite,
  relaxNeed,
  seesConflict,
  type ShopperAtScreen,
  wantsToRelax,
} from './moves';
import { conflictingNeeds, heldNeeds, productMeets } from './needs';
import { drawTaste, drawUntil, type DrawValues, type Taste } from './taste';
import { eliminationValues, targetValues, utilityValues } from './value-functions';

/** The kinds of simulated shopper. */
export const SHOPPER_KINDS = ['target', 'utility', 'elimination', 'conflicted', 'erratic'] as const;

export type ShopperKind = (typeof SHOPPER_KINDS)[number];

/** Shoppers open with this many needs, in turn. */
export const OPENING_NEEDS = [0, 1, 3];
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
  react: (display: ShownScreen, earlier: readonly Action[]) => Action | undefined;
}

interface Behaviour {
  taste: Taste;
  /** The needs that it opens with. */
  stated: Need[];
  /** The limits that it falls back on when it relaxes a stated need. */
  held: Need[];
  slips?: boolean;
  /** What it thinks it wants for its first few reactions. */
  atFirst?: { taste: Taste; reactions: number };
}

function steady(market: Market, source: DrawValues, needs: number, random: Random): Behaviour {
  return drawUntil(
    () => {
      const taste = drawTaste(market, source, random);
      const held = heldNeeds(market, taste, random).slice(0, needs);
      return { taste, stated: held, held };
    },
    ({ held }) => held.length === needs,
  );
}

function conflicted(market: Market, random: Random): Behaviour {
  const { taste, held, wished } = drawUntil(
    () => {
      const taste = drawTaste(market, utilityValues, random);
      const held = heldNeeds(market, taste, random);
      return { taste, held, wished: conflictingNeeds(market, taste, held) };
    },
    ({ wished }) => wished !== undefined,
  );
  const stated = wished ?? held;
  return { taste, stated, held: held.slice(0, stated.length) };
}

function erratic(market: Market, needs: number, random: Random): Behaviour {
  const source = random() < 0.5 ? targetValues : utilityValues;
  const behaviour = steady(market, source, needs, random);
  if (random() < 0.5) return { ...behaviour, slips: true };
  const taste = drawUntil(
    () => drawTaste(market, source, random),
    ({ best }) =>
      best !== behaviour.taste.best &&
      behaviour.stated.every((need) => productMeets(market.catalog, best, need)),
  );
  return { ...behaviour, atFirst: { taste, reactions: 1 + indexBelow(random, LATEST_CHANGE) } };
}

function drawBehaviour(market: Market, kind: ShopperKind, needs: number, random: Random): Behaviour {
  switch (kind) {
    case 'target':
      return steady(market, targetValues, needs, random);
    case 'utility':
      return steady(market, utilityValues, needs, random);
    case 'elimination':
      return steady(market, eliminationValues, needs, random);
    case 'conflicted':
      return conflicted(market, random);
    case 'erratic':
      return erratic(market, needs, random);
  }
}

/** The same seed, kind and number give the same shopper, who feels the same at each step of any method. */
export function createShopper(market: Market, kind: ShopperKind, number: number, seed: number): Shopper {
  const random = randomFor(seed, kind, number);
  const needs = OPENING_NEEDS[number % OPENING_NEEDS.length]!;
  const { taste, stated, held, slips, atFirst } = drawBehaviour(market, kind, needs, random);
  const noise = uniform(random, ...NOISE);

  const react: Shopper['react'] = (display, earlier) => {
    const situation: ShopperAtScreen = {
      catalog: market.catalog,
      display,
      taste,
      noise,
      random: randomFor(seed, kind, number, earlier.length),
    };
    const [slipping, relaxing] = [situation.random() < SLIP_CHANCE && slips, wantsToRelax(situation)];
    const relaxation = relaxNeed(situation, held);
    if (display.products.length === 0) return relaxation;
    if (slipping) return reactAtRandom(situation);
    if (atFirst && earlier.length < atFirst.reactions)
      return reactToFavourite({ ...situation, taste: atFirst.taste });
    if (relaxation && kind === 'conflicted' && seesConflict(situation)) {
      // When a tradeoff has just failed to end the conflict, the shopper ends it itself.
      return (earlier.at(-1)?.do !== 'accept' && chooseTradeoff(situation)) || relaxation;
    }
    return relaxation && relaxing ? relaxation : reactToFavourite(situation);
  };
  const opening = stated.map((need): Action => ({ do: 'need', ...need }));
  return { best: taste.best, regret: taste.regret, opening, react };
}
