import type { Catalog } from '../catalog/model/types';
import type { Step, Visit } from './model/actions';
import { type Cycle, runCycle } from './cycle';
import { facetCounter } from './match/facets';
import { applyStep } from './visit/fold';
import { learner } from './learn/learner';
import type { StrategyFor } from './rank/strategy';
import type { Preferences } from './model/preferences';
import { present } from './present';
import type { Screen, PathStep } from './model/screen';
import { indexCatalog } from './model/indexed-catalog';
import { sinceReset } from './visit/steps';

export interface Advisor {
  /** The same visit always gives the same screen. Throws an `InputError` for a step that makes no sense. */
  screen: (visit: Visit) => Screen;
  /** The workings behind that screen, for explaining it. */
  cycle: (visit: Visit) => Cycle;
}

const CHECKPOINT_EVERY = 20;

interface Turn {
  step: Step;
  /** Kept for the latest turns and at checkpoints. Any other turn is folded again from there. */
  preferences: Preferences | undefined;
  pathStep: PathStep;
}

function isSameStep(a: Step | undefined, b: Step): boolean {
  return a === b || JSON.stringify(a) === JSON.stringify(b);
}

export function createAdvisor(source: Catalog, method: StrategyFor = learner()): Advisor {
  const catalog = indexCatalog(source);
  const strategy = method(catalog);
  const { start } = strategy;
  const countFacets = facetCounter(catalog);
  // The fold so far and the last cycle are kept, so that a new step costs one cycle however long the visit.
  const turns: Turn[] = [];
  let last: Cycle | undefined;

  const currentCycle = (): Cycle => {
    const preferences = turns.at(-1)?.preferences ?? start;
    if (last?.preferences !== preferences) last = runCycle(catalog, strategy, preferences, last);
    return last;
  };

  const cycle = (visit: Visit): Cycle => {
    const steps = sinceReset(visit);
    const parting = turns.findIndex(({ step }, at) => !isSameStep(steps[at], step));
    if (parting >= 0) turns.length = parting;
    turns.length = turns.findLastIndex(({ preferences }) => preferences) + 1;
    for (const step of steps.slice(turns.length)) {
      const before = turns.at(-1)?.preferences ?? start;
      turns.push({ step, ...applyStep(catalog, strategy, before, step, currentCycle) });
      const old = turns.length - 1 - CHECKPOINT_EVERY;
      if (old % CHECKPOINT_EVERY > 0) turns[old]!.preferences = undefined;
    }
    return currentCycle();
  };

  return {
    cycle,
    screen(visit) {
      const current = cycle(visit);
      return present(
        current,
        countFacets(current.matching),
        turns.map(({ pathStep }) => pathStep),
      );
    },
  };
}
