// Needs and weights as plain actions, which mean the same on any screen and in any release.
import type { Action, Step } from '../engine/model/actions';
import type { Need, Stated } from '../engine/model/screen';
import type { Weight } from '../components/wording/preferences';

/** A step as it is stored. */
export interface KeptStep {
  actions: Step;
  /** What a reaction did to the needs and weights. That depends on the screen, which may be another next time. */
  ledTo: Step;
}

export type Standing = Pick<Stated, 'needs' | 'weights'>;

export function needOn({ needs }: Standing, attribute: string): Need | undefined {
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

/** The actions that lead from one standing to another. */
export function restate(from: Standing, to: Standing): Step {
  const attributes = new Set([...from.needs, ...to.needs].map(({ attribute }) => attribute));
  const needs = [...attributes]
    .filter((attribute) => !isSameNeed(needOn(from, attribute), needOn(to, attribute)))
    .map((attribute) => restateNeed(attribute, needOn(to, attribute)));
  const weights = Object.entries(to.weights)
    .filter(([attribute, weight]) => from.weights[attribute] !== weight)
    .map(([attribute, weight]): Action => ({ do: 'weigh', attribute, importance: weight as Weight }));
  return [...needs, ...weights];
}

export function keptStep(actions: Step, before: Standing, after: Standing): KeptStep {
  return { actions, ledTo: actions.some(isReaction) ? restate(before, after) : [] };
}

/** Where some actions lead, as far as they state it outright. */
export function standingAfter(start: Standing, actions: Step): Standing {
  return actions.reduce(({ needs, weights }, action): Standing => {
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
export function condensed(steps: readonly KeptStep[]): Step {
  const blank = { needs: [], weights: {} };
  return restate(
    blank,
    standingAfter(
      blank,
      steps.flatMap(({ actions, ledTo }) => [...actions, ...ledTo]),
    ),
  );
}
