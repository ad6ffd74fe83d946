import { existsSync } from 'node:fs';
import { join } from 'node:path';
import { median } from 'simple-statistics';
import { anchorGraphs, critiqueGraphs } from '../../../trails/graphs/preference-graphs';
import { anchorPageRank, critiquePageRank } from '../../../trails/ranking/rankers';
import { readEntree } from '../../trail-rankers/entree';
import { libraryPageRank } from './graphology';

const ROUNDS = 7;

function cpuMilliseconds(work: () => unknown): number {
  const before = process.cpuUsage();
  work();
  const { user, system } = process.cpuUsage(before);
  return (user + system) / 1000;
}

/** From Entree's sub-trails to the ranks of every CPR and RCPR graph. The library keeps its own, looser tolerance. */
export async function benchGraphs(): Promise<void> {
  const folder = join(process.env.WEIGHUP_DATA ?? '', 'entree');
  if (!existsSync(folder))
    return console.log('\nThe graphs are skipped: set WEIGHUP_DATA to a folder that holds entree/.');
  const { trails, items } = await readEntree(folder);
  const subTrails = trails.flat();
  const library = (nodes: string[]) => (): unknown =>
    [...critiqueGraphs(subTrails).values(), ...anchorGraphs(subTrails).values()].map((graph) =>
      libraryPageRank(graph, nodes),
    );
  const works = Object.entries({
    Weighup: () => [critiquePageRank(subTrails, items.length), anchorPageRank(subTrails, items.length)],
    'graphology, all items (the same ranks)': library(items),
    'graphology, only items on edges (the same order)': library([]),
  });
  const rounds = Array.from({ length: ROUNDS }, () => works.map(([, work]) => cpuMilliseconds(work)));
  const times = works.map((_, at) => median(rounds.map((round) => round[at]!)));
  console.log("\nEntree's preference graphs and their PageRank");
  console.table(
    Object.fromEntries(
      works.map(([name], at) => [
        name,
        { 'CPU ms': Math.round(times[at]!), '× Weighup': +(times[at]! / times[0]!).toFixed(1) },
      ]),
    ),
  );
}
