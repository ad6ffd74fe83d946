import { stat } from 'node:fs/promises';
import { InputError } from '../../catalog/model/input-error';
import { compareRankers, type TrailLog } from '../../evaluation/trail-rankers/comparison';
import { readEntree } from '../../evaluation/trail-rankers/entree';
import { formatComparison } from '../../evaluation/trail-rankers/table';
import type { Trail } from '../../trails/format/trail';
import { keepLongest, type Skipped } from '../../trails/format/trail-file';
import { subTrailsOf } from '../../trails/graphs/sub-trails';
import { noTrails, reportSkipped, trailFileLines, trailsIn } from '../files/trail-file';
import { cannot } from '../system/errors';
import { print } from '../system/output';

const FEWEST_TRAILS = 5;

interface LoadedTrails extends TrailLog {
  skipped: Skipped;
  simulated: number;
}

async function readOwn(path: string): Promise<LoadedTrails> {
  const skipped: Skipped = { count: 0 };
  const byId = new Map<string, Trail>();
  for await (const trail of trailsIn(trailFileLines(path), skipped)) keepLongest(byId, trail);
  const simulated = [...byId.values()].filter((trail) => trail.simulated).length;
  const trails = [...byId.values()].map(subTrailsOf);
  const items = new Set(trails.flat().flatMap(({ anchor, list }) => [anchor, ...list]));
  return { trails, items: [...items], skipped, simulated };
}

async function read(path: string): Promise<LoadedTrails> {
  const isFolder = (await stat(path).catch(cannot('open', path))).isDirectory();
  return isFolder ? { ...(await readEntree(path)), simulated: 0 } : readOwn(path);
}

export async function evaluateTrails(path: string, json: boolean): Promise<void> {
  const { skipped, simulated, ...log } = await read(path);
  if (log.trails.length === 0) throw noTrails(path, skipped);
  const useful = log.trails.filter((subTrails) => subTrails.length > 0).length;
  if (useful < FEWEST_TRAILS) {
    throw new InputError(
      `Evaluating takes ${FEWEST_TRAILS} trails with a pick after a critique, and ${path} has ${useful}.`,
    );
  }
  reportSkipped(skipped);
  const comparison = compareRankers(log);
  const report = { ...comparison, simulated, skipped: skipped.count };
  await print(json ? `${JSON.stringify(report, null, 2)}\n` : formatComparison(comparison, simulated));
}
