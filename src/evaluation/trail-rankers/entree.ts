// The Entree Chicago Recommendation Data, by Robin Burke (UCI Machine Learning Repository).
import { readdir, readFile } from 'node:fs/promises';
import { join } from 'node:path';
import { InputError } from '../../catalog/model/input-error';
import type { Skipped } from '../../trails/format/trail-file';
import type { SubTrail } from '../../trails/graphs/sub-trails';
import type { TrailLog } from './comparison';

const RESTAURANTS = 676;
const BROWSE = 'L';
/** A step is a restaurant and what the visitor did there. The end point has no letter, and is -1 if unknown. */
const TRAIL = /^(?:\d+[L-T] )*(?:\d+|-1)$/;

/** Each critique opens a sub-trail, which runs through the first step after it that is not a browse. */
export function splitSteps(steps: readonly string[]): SubTrail[] {
  const subTrails: SubTrail[] = [];
  let open: { anchor: string; critique: string; seen: Set<string> } | undefined;
  for (const [at, step] of steps.entries()) {
    const item = String(parseInt(step));
    const move = step.replace(/^\d+/, '');
    open?.seen.add(item);
    if (move === BROWSE && at < steps.length - 1) continue;
    if (open)
      subTrails.push({ anchor: open.anchor, critique: open.critique, list: [...open.seen], pick: item });
    open = { anchor: item, critique: move, seen: new Set() };
  }
  return subTrails;
}

/** Reads a folder's `session.*` files in name order. */
export async function readEntree(folder: string): Promise<TrailLog & { skipped: Skipped }> {
  const names = (await readdir(folder)).filter((name) => name.startsWith('session.')).sort();
  if (names.length === 0) throw new InputError(`${folder} holds no Entree files, such as session.1996-Q3.`);
  const texts = await Promise.all(names.map((name) => readFile(join(folder, name), 'utf8')));
  const lines = texts.flatMap((text) => text.split(/[\r\n]+/)).filter((line) => line.trim() !== '');
  const trails = lines.flatMap((line) => {
    // After the time, the client and the entry point.
    const steps = line
      .trim()
      .split('\t')
      .slice(3)
      .map((field) => field.trim());
    const isSound = TRAIL.test(steps.join(' ')) && steps.every((step) => parseInt(step) < RESTAURANTS);
    return isSound ? [splitSteps(steps.filter((step) => step !== '-1'))] : [];
  });
  const items = Array.from({ length: RESTAURANTS }, (_, item) => String(item));
  return { trails, items, skipped: { count: lines.length - trails.length } };
}
