import { InputError } from '../../catalog/model/input-error';
import type { Estimate } from '../../evaluation/statistics';
import { alignColumns } from '../../evaluation/text-table';
import {
  type Case,
  type CaseResult,
  CASES,
  earlierTrails,
  runTrial,
  type TrialPlan,
} from '../../evaluation/trail-simulation/trial';
import { openCatalog } from '../files/catalog-file';
import { checkWritable, writeOut } from '../files/out-file';
import { print, printable } from '../system/output';
import { counted } from '../files/trail-lines';

const MOST_VISITS = 50_000;

export interface TrailTrialOptions extends TrialPlan {
  settings?: string;
  out?: string;
  json?: boolean;
}

function ratio(estimate: Estimate | null): string {
  return estimate
    ? `${estimate.value.toFixed(2)} (${estimate.low.toFixed(2)}–${estimate.high.toFixed(2)})`
    : '–';
}

function tabulate(cases: Record<Case, CaseResult>): string[] {
  const rows = Object.entries(cases).map(([key, { influence, meanSteps, toNone, toHonest }]) => [
    CASES[key as Case],
    String(influence),
    meanSteps.toFixed(2),
    ratio(toNone),
    ratio(toHonest),
  ]);
  return alignColumns([['', 'Influence', 'Mean steps', '÷ no trails', '÷ honest trails'], ...rows]);
}

export async function simulateTrails(
  path: string,
  { settings, out, json, ...plan }: TrailTrialOptions,
): Promise<void> {
  if (Math.max(plan.trails, plan.shoppers) > MOST_VISITS) {
    throw new InputError(`--trails and --shoppers take at most ${MOST_VISITS}.`);
  }
  await checkWritable(out, path);
  const {
    name,
    reading: { catalog },
  } = await openCatalog(path, settings);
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
    ...tabulate(cases),
    '',
    'Brackets hold 95% confidence intervals.',
  ]);
}
