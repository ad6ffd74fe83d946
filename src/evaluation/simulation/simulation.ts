import type { Catalog } from '../../catalog/model/types';
import type { Action } from '../../engine/model/actions';
import type { Kind } from '../shoppers/kinds';
import { type Method, PLACES } from '../method';
import { surveyMarket } from '../shoppers/market';
import { createShopper, type Shopper } from '../shoppers/shopper';

/** A visit is given up after this many steps, and counts as this many. */
export const STEP_LIMIT = 30;

/** One shopper's visit under one method. */
export interface Outcome {
  /** Reactions after the first screen until the shopper's best product was shown. */
  steps: number;
  arrived: boolean;
  /** Per screen, how far its top product is from the shopper's best: 0 is the best, 1 an average product. */
  regrets: number[];
}

export interface Plan {
  kinds: readonly Kind[];
  /** Of each kind. */
  shoppers: number;
  seed: number;
}

export interface Simulation extends Plan {
  products: number;
  /** Outcomes are by kind, in the order of `kinds`, then by shopper: the same shoppers for every method. */
  runs: { key: string; label: string; outcomes: Outcome[][] }[];
}

export function runVisit({ columns }: Catalog, method: Method, shopper: Shopper): Outcome {
  const isBest = (product: number): boolean =>
    columns.every(({ codes }) => codes[product] === codes[shopper.best]);
  const answer = method.begin();
  const reactions: Action[] = [];
  const regrets: number[] = [];
  let display = answer(shopper.opening);
  for (;;) {
    const { products } = display;
    if (products.length > PLACES) {
      throw new Error(
        `${method.label} showed ${products.length} products on one screen, and ${PLACES} are allowed.`,
      );
    }
    regrets.push(products.length > 0 ? shopper.regret(products[0]!) : 1);
    if (products.some(isBest)) return { steps: reactions.length, arrived: true, regrets };
    const reaction = reactions.length < STEP_LIMIT && shopper.react(display, reactions);
    if (!reaction) return { steps: STEP_LIMIT, arrived: false, regrets };
    reactions.push(reaction);
    display = answer([reaction]);
  }
}

/** Sends each shopper to every method. `onShopper` is called as each one finishes. */
export function runSimulation(
  catalog: Catalog,
  methods: readonly Method[],
  plan: Plan,
  onShopper?: () => void,
): Simulation {
  const market = surveyMarket(catalog);
  const visits = plan.kinds.map((kind) =>
    Array.from({ length: plan.shoppers }, (_, number) => {
      const shopper = createShopper(market, kind, number, plan.seed);
      const outcomes = methods.map((method) => runVisit(catalog, method, shopper));
      onShopper?.();
      return outcomes;
    }),
  );
  const runs = methods.map(({ key, label }, at) => ({
    key,
    label,
    outcomes: visits.map((ofKind) => ofKind.map((outcomes) => outcomes[at]!)),
  }));
  return { ...plan, products: catalog.ids.length, runs };
}
