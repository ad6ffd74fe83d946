import type { Critique } from '../../engine/model/screen';
import type { Trail, TrailAction } from '../format/trail';

/** One critiquing cycle (Vasudevan and Chakraborti, 2014): what was offered after a critique, and what was picked. */
export interface SubTrail {
  anchor: string;
  critique: string;
  /** Distinct products, the pick among them. */
  list: readonly string[];
  pick: string;
}

/** A screen of a trail, with the reaction that led to it and the one that it got. */
export interface ScreenInContext {
  /** The product that the last reaction picked or critiqued. */
  anchor: string | undefined;
  critiques: readonly string[];
  shown: readonly string[];
  /** The product that was picked, critiqued or chosen here. It may be one that "Show all" revealed. */
  pick: string | undefined;
}

/** "weight:lower". */
export function critiqueKey({ attribute, direction }: Pick<Critique, 'attribute' | 'direction'>): string {
  return `${attribute}:${direction}`;
}

function productOf(step: readonly TrailAction[]): string | undefined {
  return step.findLast((action) => 'product' in action)?.product;
}

export function screensInContext({ screens }: Trail): ScreenInContext[] {
  let anchor: string | undefined;
  let critiques: string[] = [];
  return screens.map(({ shown, step }) => {
    const screen = { anchor, critiques, shown, pick: productOf(step) };
    const since = step.slice(step.findLastIndex((action) => action.do === 'reset') + 1);
    const reactions = since.filter((action) => ['pick', 'critique', 'accept'].includes(action.do));
    // As in the engine, a reaction holds through changes of need, until the next reaction or a start-over.
    if (reactions.length > 0 || since.length < step.length) {
      anchor = productOf(reactions);
      critiques = [...new Set(reactions.filter((action) => action.do === 'critique').map(critiqueKey))];
    }
    return screen;
  });
}

/** A step with several critiques opens a sub-trail for each. */
export function subTrailsOf(trail: Trail): SubTrail[] {
  return screensInContext(trail).flatMap(({ anchor, critiques, shown, pick }) =>
    anchor === undefined || pick === undefined
      ? []
      : critiques.map((critique) => ({ anchor, critique, list: [...new Set([...shown, pick])], pick })),
  );
}
