// The shopper's own trails. Storage is read afresh for each change, because other tabs write to it too.
import { hashKey } from '@tanstack/react-query';
import { useSyncExternalStore } from 'react';
import { createStore } from 'zustand';
import type { Visit } from '../../engine/model/actions';
import { parseTrail, type Trail } from '../../trails/format/trail';
import type { CatalogSource } from '../catalog/source';
import { fingerprintText } from '../fingerprint';
import type { StoredTrail } from '../storage/formats';
import { notifyDamaged, readRecord, writeRecord } from '../storage/local-records';

const changes = createStore(() => 0);

export function noteTrailChange(): void {
  changes.setState((count) => count + 1);
}

addEventListener(
  'storage',
  ({ key }) => (key === null || /:(trails|consent):/.test(key)) && noteTrailChange(),
);

/** Draws again when the stored trails or the consent change, in this tab or another. */
export function useTrailChanges(): number {
  return useSyncExternalStore(changes.subscribe, changes.getState);
}

export const MOST_TRAILS = 20;

/** A step changes one trail, so the others need no second check. */
const verified = new WeakSet<Trail>();

function checked(stored: StoredTrail): StoredTrail[] {
  if (verified.has(stored.trail)) return [stored];
  try {
    const trail = parseTrail(stored.trail);
    verified.add(trail);
    return [{ ...stored, trail }];
  } catch {
    notifyDamaged();
    return [];
  }
}

/** Newest first. */
export function storedTrails(): StoredTrail[] {
  return readRecord('trails')?.trails.flatMap(checked) ?? [];
}

export function storeTrails(trails: readonly StoredTrail[]): void {
  writeRecord('trails', { version: 1, trails: trails.slice(0, MOST_TRAILS) });
  noteTrailChange();
}

export function updateTrails(
  isSelected: (stored: StoredTrail) => boolean,
  changes: Partial<StoredTrail>,
): void {
  storeTrails(storedTrails().map((stored) => (isSelected(stored) ? { ...stored, ...changes } : stored)));
}

/** Names a point of a visit, so that a trail goes on from there after a reload or in another tab. */
export function placeOf({ key }: CatalogSource, visit: Visit): string {
  return fingerprintText(hashKey([key, visit]));
}

/** Lets a trail go on when the ids in its visit have changed. */
export function moveTrail(source: CatalogSource, from: Visit, to: Visit): void {
  const [start, place] = [placeOf(source, from), placeOf(source, to)];
  if (start !== place) updateTrails((stored) => stored.place === start, { place });
}
