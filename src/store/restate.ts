// Needs and weights as plain actions, which mean the same on any screen and in any release.
import type { Action, Step } from '../engine/model/actions';
import type { Need, Stated } from '../engine/model/screen';

export type Weight = Extract<Action, { do: 'weigh' }>['importance'];

/** A step as it is stored. */
export interface StoredStep {
  actions: Step;
  /** What a reaction did to the needs and weights. That depends on the screen, which may be another next time. */
  ledTo: Step;
}

export type NeedsAndWeights = Pick<Stated, 'needs' | 'weights'>;

export function needOn({ needs }: NeedsAndWeights, attribute: string): Need | undefined {
  return needs.find((need) => need.attribute === attribute);
}

export const isReaction = (action: Action): boolean => ['pick', 'critique', 'accept'].includes(action.do);

export function restateNeed(attribute: string, need: Need | undefined): Action {
  return need ? { do: 'need', ...need } : { do: 'drop', attribute };
}

/** What a need asks for, in a form that can be compared. */
export function demandOf({ min, max, oneOf, noneOf }: Partial<Need> = {}): string {
  return JSON.stringify([min, max, oneOf, noneOf]);
}

export function isSameNeed(a: Need | undefined, b: Need | undefined): boolean {
  return demandOf(a) === demandOf(b) && !a?.must === !b?.must;
}

/** The actions that lead from one set of needs and weights to another. */
export function restate(from: NeedsAndWeights, to: NeedsAndWeights): Step {
  const attributes = new Set([...from.needs, ...to.needs].map(({ attribute }) => attribute));
  const needs = [...attributes]
    .filter((attribute) => !isSameNeed(needOn(from, attribute), needOn(to, attribute)))
    .map((attribute) => restateNeed(attribute, needOn(to, attribute)));
  const weights = Object.entries(to.weights)
    .filter(([attribute, weight]) => from.weights[attribute] !== weight)
    .map(([attribute, weight]): Action => ({ do: 'weigh', attribute, importance: weight as Weight }));
  return [...needs, ...weights];
}

export function storedStep(actions: Step, before: NeedsAndWeights, after: NeedsAndWeights): StoredStep {
  return { actions, ledTo: actions.some(isReaction) ? restate(before, after) : [] };
}

/** Where some actions lead, as far as they state it outright. */
export function statedAfter(start: NeedsAndWeights, actions: Step): NeedsAndWeights {
  return actions.reduce(({ needs, weights }, action): NeedsAndWeights => {
    if (action.do === 'reset') return { needs: [], weights: {} };
    if (action.do === 'weigh')
      return { needs, weights: { ...weights, [action.attribute]: action.importance } };
    if (action.do !== 'need' && action.do !== 'drop') return { needs, weights };
    const { do: verb, ...need } = action;
    const others = needs.filter(({ attribute }) => attribute !== need.attribute);
    return { needs: verb === 'need' ? [...others, need] : others, weights };
  }, start);
}

/** A whole visit's needs and weights as one step. */
export function condensed(steps: readonly StoredStep[]): Step {
  const blank = { needs: [], weights: {} };
  return restate(
    blank,
    statedAfter(
      blank,
      steps.flatMap(({ actions, ledTo }) => [...actions, ...ledTo]),
    ),
  );
}
