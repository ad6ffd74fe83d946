// npm run bench:import: from a shop's CSV to the first screen, beside Papa Parse plus Orama's indexing.
import { execFileSync } from 'node:child_process';
import { readFile, writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import { create, insertMultiple } from '@orama/orama';
import Papa from 'papaparse';
import { createAdvisor } from '../../../engine/advisor';
import { createSearch } from '../../../language/search/search';
import { readCatalog } from '../../../profiles/read-catalog';
import { catalogAt, inTemporaryFolder, MACHINE, SAMPLE_PATH } from '../setup';
import { shopCsv } from '../synthetic-csv';

const SIZE = 100_000;
const ROUNDS = 3;
const PEER = 'Papa Parse + Orama';

/** Only the name is indexed as text, which is the least that lets shoppers search. */
const SCHEMA = {
  Name: 'string',
  Brand: 'enum',
  Price: 'number',
  Processor: 'enum',
  Graphics: 'enum',
  RAM: 'number',
  Storage: 'number',
  Screen: 'number',
  Resolution: 'enum',
  Weight: 'number',
  Battery: 'number',
  OS: 'enum',
} as const;

/** Each makes a file ready to shop on, and returns how many products it holds. */
const CONTENDERS: Record<string, (bytes: Uint8Array) => Promise<number>> = {
  async Weighup(bytes) {
    const { catalog } = await readCatalog(bytes, 'shop.csv');
    createAdvisor(catalog).screen([]);
    // The peer can search by name once it is done, so that is on our clock too.
    createSearch(catalog)('laptop', 1);
    return catalog.ids.length;
  },
  async [PEER](bytes) {
    const { data } = Papa.parse<Record<string, string | number | undefined>>(
      new TextDecoder().decode(bytes),
      {
        header: true,
        dynamicTyping: true,
        skipEmptyLines: true,
      },
    );
    // Orama refuses the null that Papa Parse gives for a blank.
    for (const row of data) for (const key in row) row[key] ??= undefined;
    return (await insertMultiple(create({ schema: SCHEMA }), data as never[])).length;
  },
};

interface Measurement {
  products: number;
  ms: number;
  'CPU ms': number;
  'peak MB': number;
}

async function measure(contender: string, path: string): Promise<Measurement> {
  const bytes = await readFile(path);
  const [start, usage] = [performance.now(), process.cpuUsage()];
  const products = await CONTENDERS[contender]!(bytes);
  const { user, system } = process.cpuUsage(usage);
  return {
    products,
    ms: Math.round(performance.now() - start),
    'CPU ms': Math.round((user + system) / 1000),
    'peak MB': Math.round(process.resourceUsage().maxRSS / 1000),
  };
}

/** A shopper opens a file once, so each run starts cold, in a process of its own. */
function coldRun(contender: string, path: string): Measurement {
  return JSON.parse(
    execFileSync(process.execPath, [process.argv[1]!, contender, path]).toString(),
  ) as Measurement;
}

async function compare(folder: string): Promise<void> {
  const catalog = await catalogAt(SAMPLE_PATH);
  const [small, large] = [join(folder, 'small.csv'), join(folder, 'large.csv')];
  await writeFile(small, shopCsv(catalog, SIZE));
  const rounds = Array.from({ length: ROUNDS }, () => [coldRun('Weighup', small), coldRun(PEER, small)]);
  const [ours, peers] = [0, 1].map(
    (at) => rounds.map((round) => round[at]!).sort((a, b) => a['CPU ms'] - b['CPU ms'])[ROUNDS >> 1]!,
  ) as [Measurement, Measurement];
  await writeFile(large, shopCsv(catalog, 10 * SIZE));
  const tenfold = coldRun('Weighup', large);

  const ratio = (a: Measurement, b: Measurement): Record<string, number> =>
    Object.fromEntries(
      Object.entries(a).map(([key, value]) => [key, +(value / b[key as keyof Measurement]).toFixed(2)]),
    );
  console.log(MACHINE);
  console.table({
    Weighup: ours,
    [PEER]: peers,
    [`Weighup ÷ ${PEER}`]: ratio(ours, peers),
    'Weighup, ten times the rows': tenfold,
    'ten times ÷ once': ratio(tenfold, ours),
  });
}

const [contender, path] = process.argv.slice(2);
if (contender && path) console.log(JSON.stringify(await measure(contender, path)));
else await inTemporaryFolder(compare);
