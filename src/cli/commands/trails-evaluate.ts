import { stat } from 'node:fs/promises';
import { InputError } from '../../catalog/model/input-error';
import { readEntree } from '../../evaluation/trail-rankers/entree';
import { compareRankers, type TrailLog } from '../../evaluation/trail-rankers/comparison';
import { formatRanking } from '../../evaluation/trail-rankers/table';
import { subTrailsOf } from '../../trails/graphs/sub-trails';
import type { Trail } from '../../trails/format/trail';
import { keepLongest, type Skipped } from '../../trails/format/trail-file';
import { print } from '../system/output';
import { cannot } from '../system/errors';
import { linesOf, noTrails, reportSkipped, trailsIn } from '../files/trail-lines';

const FEWEST_TRAILS = 5;

interface Reading extends TrailLog {
  skipped: Skipped;
  simulated: number;
}

async function readOwn(path: string): Promise<Reading> {
  const skipped: Skipped = { count: 0 };
  const byId = new Map<string, Trail>();
  for await (const trail of trailsIn(linesOf(path), skipped)) keepLongest(byId, trail);
  const simulated = [...byId.values()].filter((trail) => trail.simulated).length;
  const trails = [...byId.values()].map(subTrailsOf);
  const items = new Set(trails.flat().flatMap(({ anchor, list }) => [anchor, ...list]));
  return { trails, items: [...items], skipped, simulated };
}

async function read(path: string): Promise<Reading> {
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
  const ranking = compareRankers(log);
  const report = { ...ranking, simulated, skipped: skipped.count };
  await print(json ? `${JSON.stringify(report, null, 2)}\n` : formatRanking(ranking, simulated));
}
