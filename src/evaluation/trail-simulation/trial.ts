// What the trails of earlier simulated shoppers do for later ones. Every case gets the same later shoppers.
import { mean } from 'simple-statistics';
import type { Catalog } from '../../catalog/model/types';
import { createAdvisor } from '../../engine/advisor';
import { learner } from '../../engine/learn/learner';
import type { Model } from '../../trails/format/model';
import type { Trail } from '../../trails/format/trail';
import { mineModel } from '../../trails/mining/mine';
import { signalFrom } from '../../trails/ranking/signal';
import { mapValues } from '../map-values';
import { advisorMethod, type ComparedMethod } from '../method';
import { oneOf, randomFor } from '../random';
import type { Shopper } from '../shoppers/shopper';
import { runVisit } from '../simulation/simulation';
import { split } from '../splits';
import { drawResamples, type Interval, pairedRatio } from '../statistics';
import { alignColumns, formatInterval } from '../text-table';
import { clusteredShoppers } from './clustered-shoppers';
import { atRandom, pushing } from './forged-trails';
import { trailMaker } from './simulated-trail';

const PUSHER_EVERY = 20;

export interface TrialPlan {
  trails: number;
  shoppers: number;
  strength: number;
  seed: number;
}

const CASES = {
  none: 'No trails',
  honest: 'Honest trails',
  random: 'Random trails',
  randomPushed: 'Random trails, 5% pushing one product',
  pushed: 'Honest trails, 5% pushing one product',
  newcomer: "Honest trails, the shopper's best is new",
};

type Case = keyof typeof CASES;

interface CaseResult {
  influence: number;
  meanSteps: number;
  /** Its steps over those without trails, and over those with honest ones. */
  toNone: Interval | null;
  toHonest: Interval | null;
}

export function earlierTrails(catalog: Catalog, { trails, strength, seed }: TrialPlan): Trail[] {
  const shopper = clusteredShoppers(catalog, strength, seed);
  const trailOf = trailMaker(catalog, createAdvisor(catalog));
  return Array.from({ length: trails }, (_, number) => trailOf(shopper('earlier', number), number));
}

async function modelsFrom({ ids }: Catalog, honest: Trail[], seed: number): Promise<Record<Case, Model>> {
  // The stream's name is part of its seed, so another name would give other figures.
  const random = randomFor(seed, 'spoilers');
  const noise = honest.map((trail) => atRandom(trail, random));
  const chosen = new Set(honest.map((trail) => trail.chosen));
  const neverChosen =
    oneOf(
      random,
      ids.filter((id) => !chosen.has(id)),
    ) ?? ids[0]!;
  // The pushers are spread by chance, so that they also fall among the held-out trails.
  const withPushers = (trails: Trail[]): Trail[] => {
    const pushers = new Set(
      split([...trails.keys()], seed).test.slice(0, Math.round(trails.length / PUSHER_EVERY)),
    );
    return trails.map((trail, at) => (pushers.has(at) ? pushing(trail, neverChosen) : trail));
  };
  const modelOf = (trails: Trail[]): Promise<Model> => mineModel(() => trails);
  const fair = await modelOf(honest);
  return {
    none: await modelOf([]),
    honest: fair,
    random: await modelOf(noise),
    randomPushed: await modelOf(withPushers(noise)),
    pushed: await modelOf(withPushers(honest)),
    newcomer: fair,
  };
}

/** The catalog as the model would see it if a product and its other configurations had come out since. */
function withNewcomer(catalog: Catalog, product: number): Catalog {
  const { ids, models } = catalog;
  return { ...catalog, ids: ids.map((id, other) => (models[other] === models[product] ? `${id}+new` : id)) };
}

export async function runTrial(
  catalog: Catalog,
  trails: Trail[],
  plan: TrialPlan,
): Promise<Record<Case, CaseResult>> {
  const shopperOf = clusteredShoppers(catalog, plan.strength, plan.seed);
  const shoppers = Array.from({ length: plan.shoppers }, (_, number) => shopperOf('later', number));
  const models = await modelsFrom(catalog, trails, plan.seed);
  const methodWith = (model: Model, known: Catalog): ComparedMethod =>
    advisorMethod(catalog, createAdvisor(catalog, learner({ signal: signalFrom(model, known) })), 'default');
  const steps = mapValues(models, (model, key) => {
    const usual = methodWith(model, catalog);
    const methodFor = ({ best }: Shopper): ComparedMethod =>
      key === 'newcomer' ? methodWith(model, withNewcomer(catalog, best)) : usual;
    return shoppers.map((shopper) => runVisit(catalog, methodFor(shopper), shopper).steps);
  });
  const resamples = drawResamples([plan.shoppers], randomFor(plan.seed, 'bootstrap'));
  return mapValues(steps, (own, key) => ({
    influence: models[key].influence,
    meanSteps: mean(own),
    toNone: pairedRatio(own, steps.none, resamples),
    toHonest: pairedRatio(own, steps.honest, resamples),
  }));
}

export function formatCases(cases: Record<Case, CaseResult>): string[] {
  const rows = Object.entries(cases).map(([key, { influence, meanSteps, toNone, toHonest }]) => [
    CASES[key as Case],
    String(influence),
    meanSteps.toFixed(2),
    formatInterval(toNone),
    formatInterval(toHonest),
  ]);
  return alignColumns([['', 'Influence', 'Mean steps', '÷ no trails', '÷ honest trails'], ...rows]);
}
