import { writeFile } from 'node:fs/promises';
import progress from 'cli-progress';
import { InputError } from '../../catalog/model/input-error';
import type { Catalog } from '../../catalog/model/types';
import { growCatalog } from '../../evaluation/grow';
import type { ComparedMethod } from '../../evaluation/method';
import { SHOPPER_KINDS } from '../../evaluation/shoppers/shopper';
import { ablatedMethods, compareAblations, formatAblations } from '../../evaluation/simulation/ablations';
import { drawChart } from '../../evaluation/simulation/chart';
import { METHOD_KEYS, METHODS } from '../../evaluation/simulation/methods';
import { simulationReport } from '../../evaluation/simulation/report';
import { runSimulation, type Simulation, type SimulationPlan } from '../../evaluation/simulation/simulation';
import { formatReport } from '../../evaluation/simulation/table';
import { openCatalogFile } from '../files/catalog-file';
import { checkWritable } from '../files/out-file';
import { print, printable } from '../system/output';

const MOST_SHOPPERS = 10_000;
const MOST_PRODUCTS = 1_000_000;

/** As typed on the command line. */
export interface SimulateOptions {
  shoppers: string;
  seed: string;
  kinds?: string;
  methods?: string;
  grow?: string;
  ingredients?: boolean;
  json?: boolean;
  out?: string;
  chart?: string;
  settings?: string;
}

function wholeNumber(option: string, text: string, least: number, most: number): number {
  if (/^\d+$/.test(text) && Number(text) >= least && Number(text) <= most) return Number(text);
  throw new InputError(`${option} takes a whole number from ${least} to ${most}, not "${text}".`);
}

function selection<T extends string>(option: string, text: string | undefined, known: readonly T[]): T[] {
  const names = text?.split(',').map((name) => name.trim().toLowerCase()) ?? known;
  const unknown = names.find((name) => !known.includes(name as T));
  if (unknown === undefined) return known.filter((name) => names.includes(name));
  throw new InputError(`${option} takes any of ${known.join(', ')}, not "${unknown}".`);
}

function runWithProgress(catalog: Catalog, methods: ComparedMethod[], plan: SimulationPlan): Simulation {
  // It draws on standard error, and only when that is a terminal.
  const bar = new progress.SingleBar(
    {
      format: '{bar} {value} of {total} simulated shoppers, {eta_formatted} left',
      etaBuffer: plan.shoppers,
      clearOnComplete: true,
      linewrap: true,
    },
    progress.Presets.shades_classic,
  );
  bar.start(plan.kinds.length * plan.shoppers, 0);
  try {
    return runSimulation(catalog, methods, plan, () => bar.increment());
  } finally {
    bar.stop();
  }
}

export async function simulate(path: string, options: SimulateOptions): Promise<void> {
  const plan: SimulationPlan = {
    kinds: selection('--kinds', options.kinds, SHOPPER_KINDS),
    shoppers: wholeNumber('--shoppers', options.shoppers, 1, MOST_SHOPPERS),
    seed: wholeNumber('--seed', options.seed, 0, 2 ** 32 - 1),
  };
  if (options.ingredients && (options.methods || options.chart)) {
    throw new InputError(
      '--ingredients compares our method with itself, so it takes neither --methods nor --chart.',
    );
  }
  const keys = selection('--methods', options.methods, METHOD_KEYS);
  for (const file of [options.out, options.chart]) await checkWritable(file, path);

  const { name, reading } = await openCatalogFile(path, options.settings);
  const real = reading.catalog.ids.length;
  const size = options.grow === undefined ? real : wholeNumber('--grow', options.grow, real, MOST_PRODUCTS);
  const catalog = growCatalog(reading.catalog, size, plan.seed);
  const source = printable(size > real ? `${name}, grown with synthetic products` : name);
  const publish = async (figures: object, table: string): Promise<void> => {
    const json = `${JSON.stringify({ catalog: name, syntheticProducts: size - real, ...figures }, null, 2)}\n`;
    if (options.out) await writeFile(options.out, json);
    await print(options.json ? json : `${source}\n${table}`);
  };

  if (options.ingredients) {
    const ablations = compareAblations(runWithProgress(catalog, ablatedMethods(catalog), plan));
    return publish({ shoppers: 'simulated', ingredients: ablations }, formatAblations(ablations));
  }
  const methods = keys.map((key) => METHODS[key](catalog));
  const report = simulationReport(runWithProgress(catalog, methods, plan));
  if (options.chart) await writeFile(options.chart, drawChart(report, source));
  await publish(report, formatReport(report));
}
