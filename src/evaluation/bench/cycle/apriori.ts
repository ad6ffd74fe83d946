import { randomLcg } from 'd3-random';
import { FPGrowth } from 'node-fpgrowth';
import type { Catalog } from '../../../catalog/model/types';
import type { Advisor } from '../../../engine/advisor';
import { add, blank, indicesOf } from '../../../engine/model/bitset';
import { typicalReference } from '../../../engine/model/levels';
import { NO_PREFERENCES } from '../../../engine/model/preferences';
import { MINING } from '../../../engine/model/tuning';
import { apriori, type Itemset } from '../../../engine/organise/apriori';
import { comparisonClaims } from '../../../engine/organise/tradeoff-vectors';
import { type Job, medianTimes, threeDigits } from '../timing';
import { cycleJob } from './actions';
import { PEERS, toRows } from './peers';
import { needsOf, queriesFor, timedStepsFor } from './workload';

const MANY_VECTORS = 1000;
const TERMS = 10;

type Found = Pick<Itemset, 'items' | 'support'>[];

/** Real tradeoff vectors, each a list of item numbers. */
function vectorsOf(advisor: Advisor, products: readonly number[]): number[][] {
  const { columns } = advisor.cycle([]).catalog;
  const claims = columns.flatMap((column) =>
    comparisonClaims(column, NO_PREFERENCES, products, typicalReference(column, products)),
  );
  const vectors = products.map((): number[] => []);
  claims.forEach(({ holders }, item) => indicesOf(holders).forEach((at) => vectors[at]!.push(item)));
  return vectors;
}

/** Each term is a gain or a drawback by the toss of a coin, which gives many more itemsets than real ones do. */
function randomVectors(): number[][] {
  const random = randomLcg(0.3);
  return Array.from({ length: MANY_VECTORS }, () =>
    Array.from({ length: TERMS }, (_, term) => 2 * term + +(random() < 0.5)),
  );
}

/** From the same lists as the peer, so that making the bitsets is on our clock. */
function ours(vectors: readonly number[][]): Found {
  const items: number[][] = [];
  vectors.forEach((vector, at) => {
    for (const item of vector) {
      while (items.length <= item) items.push(blank(vectors.length));
      add(items[item]!, at);
    }
  });
  return apriori(items, Math.ceil(MINING.supportShare * vectors.length), Infinity);
}

function theirs(vectors: number[][]): Promise<Found> {
  return new FPGrowth<number>(MINING.supportShare).exec(vectors);
}

function spelledOut(found: Found): string {
  return found
    .map(({ items, support }) => `${items.toSorted((a, b) => a - b).join()} × ${support}`)
    .sort()
    .join();
}

export async function compareMining(catalog: Catalog, advisor: Advisor): Promise<void> {
  const queries = queriesFor(catalog);
  const orama = await PEERS.Orama(toRows(catalog));
  const shortlists = queries.map((query) =>
    vectorsOf(advisor, advisor.cycle([needsOf(query)]).retrieved?.products ?? []),
  );
  const many = vectorsOf(advisor, [...catalog.ids.keys()].slice(0, MANY_VECTORS));
  const random = randomVectors();
  for (const vectors of [many, random, ...shortlists]) {
    if (spelledOut(ours(vectors)) !== spelledOut(await theirs(vectors))) {
      throw new Error('The miners find different itemsets, so their times do not compare.');
    }
  }

  const pairs: [string, Job, Job][] = [
    [
      `mining ${MANY_VECTORS} random vectors of ${TERMS} terms`,
      { run: () => ours(random) },
      { run: () => theirs(random) },
    ],
    [`mining ${MANY_VECTORS} real vectors`, { run: () => ours(many) }, { run: () => theirs(many) }],
    [
      'mining a shortlist',
      { run: (turn) => ours(shortlists[turn]!) },
      { run: (turn) => theirs(shortlists[turn]!) },
    ],
    [
      "a cycle, against Orama's query and mining a shortlist",
      cycleJob(advisor, timedStepsFor(catalog, advisor, queries).get('need')!),
      { run: (turn) => (orama(queries[turn]!), theirs(shortlists[turn]!)) },
    ],
  ];
  const rows: Record<string, object> = {};
  for (const [name, weighup, peer] of pairs) {
    const [own, other] = (
      await medianTimes(new Map(Object.entries({ weighup, peer })), queries.length, 2)
    ).values();
    rows[name] = {
      'Weighup ms': threeDigits(own!),
      'with node-fpgrowth ms': threeDigits(other!),
      'times faster': threeDigits(other! / own!),
    };
  }
  console.log(`\nMining at ${catalog.ids.length.toLocaleString('en')} products`);
  console.table(rows);
}
