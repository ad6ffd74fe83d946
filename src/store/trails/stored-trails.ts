// The shopper's own trails. Storage is read afresh for each change, because other tabs write to it too.
import { hashKey } from '@tanstack/react-query';
import { parseTrail, type Trail } from '../../trails/format/trail';
import type { Visit } from '../../engine/model/actions';
import { fingerprintText } from '../fingerprint';
import type { Source } from '../catalog/source';
import type { KeptTrail } from '../storage/formats';
import { keep, recall } from '../storage/local-records';
import { tellDamaged } from '../storage/storage-trouble';
import { noteChange } from './use-changes';

export const MOST_TRAILS = 20;

/** A step changes one trail, so the others need no second check. */
const sound = new WeakSet<Trail>();

function checked(kept: KeptTrail): KeptTrail[] {
  if (sound.has(kept.trail)) return [kept];
  try {
    const trail = parseTrail(kept.trail);
    sound.add(trail);
    return [{ ...kept, trail }];
  } catch {
    tellDamaged();
    return [];
  }
}

/** Newest first. */
export function keptTrails(): KeptTrail[] {
  return recall('trails')?.trails.flatMap(checked) ?? [];
}

export function keepTrails(trails: readonly KeptTrail[]): void {
  keep('trails', { version: 1, trails: trails.slice(0, MOST_TRAILS) });
  noteChange();
}

export function markTrails(isMeant: (kept: KeptTrail) => boolean, marks: Partial<KeptTrail>): void {
  keepTrails(keptTrails().map((kept) => (isMeant(kept) ? { ...kept, ...marks } : kept)));
}

/** Names a point of a visit, so that a trail goes on from there after a reload or in another tab. */
export function placeOf({ key }: Source, visit: Visit): string {
  return fingerprintText(hashKey([key, visit]));
}
