import { InputError } from '../../catalog/model/input-error';
import {
  earlierTrails,
  formatCases,
  runTrial,
  type TrialPlan,
} from '../../evaluation/trail-simulation/trial';
import { openCatalogFile } from '../files/catalog-file';
import { checkWritable, writeOut } from '../files/out-file';
import { counted, print, printable } from '../system/output';

const MOST_VISITS = 50_000;

export interface TrailTrialOptions extends TrialPlan {
  settings?: string;
  out?: string;
  json?: boolean;
}

export async function simulateTrails(
  path: string,
  { settings, out, json, ...plan }: TrailTrialOptions,
): Promise<void> {
  if (Math.max(plan.trails, plan.shoppers) > MOST_VISITS) {
    throw new InputError(`--trails and --shoppers take at most ${MOST_VISITS}.`);
  }
  await checkWritable(out, path);
  const { name, reading } = await openCatalogFile(path, settings);
  const { catalog } = reading;
  console.error(
    `Simulating ${counted(plan.trails, 'earlier shopper')}, and then ${plan.shoppers} later ones in each case.`,
  );
  const trails = earlierTrails(catalog, plan);
  if (out !== undefined)
    await writeOut(
      trails.map((trail) => JSON.stringify(trail)),
      out,
    );
  const cases = await runTrial(catalog, trails, plan);
  if (json) return print(`${JSON.stringify({ catalog: name, simulated: true, ...plan, cases }, null, 2)}\n`);
  await writeOut([
    printable(
      `${name}: ${counted(plan.shoppers, 'simulated shopper')} after ${counted(plan.trails, 'simulated trail')}`,
    ),
    '',
    ...formatCases(cases),
    '',
    'Brackets hold 95% confidence intervals.',
  ]);
}
