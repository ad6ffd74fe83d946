import { mkdtemp, readFile, rm } from 'node:fs/promises';
import { cpus, tmpdir } from 'node:os';
import { basename, join } from 'node:path';
import type { Catalog } from '../../catalog/model/types';
import { readCatalog } from '../../profiles/read-catalog';

export const SAMPLE_PATH = 'public/sample-laptops.csv';

/** Printed with every benchmark, since its figures mean little without it. */
export const MACHINE = `Node ${process.version}, ${cpus().length} × ${cpus()[0]?.model}.`;

export async function catalogAt(path: string): Promise<Catalog> {
  return (await readCatalog(await readFile(path), basename(path))).catalog;
}

export async function inTemporaryFolder<Result>(work: (folder: string) => Promise<Result>): Promise<Result> {
  const folder = await mkdtemp(join(tmpdir(), 'weighup-bench-'));
  return work(folder).finally(() => rm(folder, { recursive: true }));
}
