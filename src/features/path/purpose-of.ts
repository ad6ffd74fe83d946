// A visit holds what a use case asked for and not its name, so the name is found again from the needs and weights.
import type { Action } from '../../engine/actions';
import type { Waypoint } from '../../engine/screen';
import type { Purpose } from '../../language/use-cases';
import { isSameNeed } from '../visit/restate';

/** A use case sets several weights at once, which no control does. */
export function mayBePurpose(waypoint: Waypoint): boolean {
  return waypoint.filter(({ did }) => did === 'weigh').length > 1;
}

function includes(waypoint: Waypoint, action: Action): boolean {
  if (action.do === 'need')
    return waypoint.some(
      (deed) =>
        deed.did === 'need' && deed.need.attribute === action.attribute && isSameNeed(deed.need, action),
    );
  if (action.do !== 'weigh') return false;
  const { attribute, importance } = action;
  const weighed = waypoint
    .filter((deed) => deed.did === 'weigh')
    .find((deed) => deed.attribute === attribute);
  // A use case does not play down what the shopper asks for beside it, so a need can stand in for a weight.
  return weighed
    ? weighed.importance === importance
    : waypoint.some((deed) => deed.did === 'need' && deed.need.attribute === attribute);
}

/** The use case that a step states in full, whether it was pressed or typed. None if several fit. */
export function purposeOf(waypoint: Waypoint, purposes: readonly Purpose[]): Purpose | undefined {
  const fitting = purposes.filter(({ step }) => step.every((action) => includes(waypoint, action)));
  return mayBePurpose(waypoint) && fitting.length === 1 ? fitting[0] : undefined;
}
