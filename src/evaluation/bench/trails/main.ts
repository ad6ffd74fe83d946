// npm run bench:trails [-- graphs mining collector]: each part beside a peer in the same run.
import { mkdtemp, rm } from 'node:fs/promises';
import { cpus, tmpdir } from 'node:os';
import { join } from 'node:path';
import { benchCollector } from './collector';
import { benchGraphs } from './graphs';
import { benchMining } from './mining';

const PARTS = new Map<string, (folder: string) => Promise<void>>([
  ['graphs', benchGraphs],
  ['mining', benchMining],
  ['collector', benchCollector],
]);

const asked = process.argv.slice(2);
if (asked.some((name) => !PARTS.has(name))) {
  console.error(`The parts of this benchmark are ${[...PARTS.keys()].join(', ')}.`);
  process.exit(1);
}

console.log(`Node ${process.version}, ${cpus().length} × ${cpus()[0]?.model}.`);
const folder = await mkdtemp(join(tmpdir(), 'weighup-bench-'));
try {
  for (const [name, run] of PARTS) if (asked.length === 0 || asked.includes(name)) await run(folder);
} finally {
  await rm(folder, { recursive: true });
}
