// npm run bench:trails [-- graphs mining collector]: each part beside a peer in the same run.
import { inTemporaryFolder, MACHINE } from '../setup';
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

console.log(MACHINE);
await inTemporaryFolder(async (folder) => {
  for (const [name, run] of PARTS) if (asked.length === 0 || asked.includes(name)) await run(folder);
});
