import type { Column, Direction, Value } from '../catalog/model/types';
import type { Critique, Term } from '../engine/model/screen';

/** Whether a level lies in a direction from another. An unknown value lies nowhere. */
export function liesBeyond(
  { levels }: Column,
  code: number,
  direction: Critique['direction'],
  from: number,
): boolean {
  if (code === levels.length || code === from) return false;
  return direction === 'different' || code > from === (direction === 'higher');
}

/** The way that a title's term points from its reference. Undefined when it compares no amounts. */
export function directionOf({ attribute }: Column, { kind }: Term): Direction | undefined {
  if (kind === 'larger') return 'higher';
  if (kind === 'smaller') return 'lower';
  if (attribute.better === null || (kind !== 'improved' && kind !== 'compromised')) return undefined;
  return (kind === 'improved') === (attribute.better === 'higher') ? 'higher' : 'lower';
}

/** A reference can fall between two of a number's levels, and then has a fractional code. */
export function codeOf({ attribute, levels }: Column, value: Value): number {
  if (attribute.kind !== 'number') return levels.indexOf(value);
  const above = levels.findIndex((level) => level >= value);
  if (above < 0) return levels.length - 0.5;
  return levels[above] === value ? above : above - 0.5;
}
