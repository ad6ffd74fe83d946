import { hashKey } from '@tanstack/react-query';
import type { Visit } from '../../engine/model/actions';
import { fingerprintText } from '../fingerprint';

const keys = new WeakMap<Visit, string>();

/** A short name for a visit. Keys are compared on every render, which must not slow down as the visit grows. */
export function visitKey(visit: Visit): string {
  if (!keys.has(visit)) keys.set(visit, fingerprintText(JSON.stringify(visit)));
  return keys.get(visit)!;
}

/** How many steps two visits have in common before they part. */
export function commonPrefixLength<Step>(a: readonly Step[], b: readonly Step[]): number {
  const parting = a.findIndex((step, at) => step !== b[at] && hashKey([step]) !== hashKey([b[at]]));
  return parting < 0 ? a.length : parting;
}
