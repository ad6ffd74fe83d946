import type { Action, Request, Visit } from '../model/actions';

/** A start-over never reaches the fold, which begins after it. */
export type FoldedAction = Exclude<Action, { do: 'reset' }>;

/** The visit after one more cycle. Undo takes a whole step off, and an empty cycle changes nothing. */
export function extendVisit(visit: Visit, requests: readonly Request[]): Visit {
  const steps = [...visit];
  let step: Action[] = [];
  for (const request of requests) {
    if (request.do !== 'undo') step.push(request);
    else if (step.length > 0) step = [];
    else steps.pop();
  }
  if (step.length > 0) steps.push(step);
  return steps;
}

/** The steps that still count. A start-over stays in the visit only so that it can be undone. */
export function sinceReset(visit: Visit): (readonly FoldedAction[])[] {
  const isReset = (action: Action): boolean => action.do === 'reset';
  const start = visit.findLastIndex((step) => step.some(isReset));
  const first = visit[start] ?? [];
  const rest = first.slice(first.findLastIndex(isReset) + 1);
  return [...(rest.length > 0 ? [rest] : []), ...visit.slice(start + 1)] as FoldedAction[][];
}
