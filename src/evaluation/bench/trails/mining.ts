import { spawnSync } from 'node:child_process';
import { createWriteStream } from 'node:fs';
import { stat } from 'node:fs/promises';
import { join } from 'node:path';
import { pipeline } from 'node:stream/promises';
import { syntheticTrails } from '../synthetic-trails';

const SIZES = [100_000, 1_000_000];
const REPORT_USAGE =
  'data:text/javascript,process.on("exit",()=>console.log(JSON.stringify(process.resourceUsage())))';
/** The least that any miner must do. */
const PARSE_ONCE =
  'readline.createInterface({ input: fs.createReadStream(process.argv[1]) }).on("line", JSON.parse)';

/** Each run has a process of its own, so that its peak memory is its own. */
function measure(args: string[]): { seconds: number; megabytes: number } {
  const { status, stdout, stderr } = spawnSync(process.execPath, ['--import', REPORT_USAGE, ...args], {
    encoding: 'utf8',
  });
  if (status !== 0) throw new Error(stderr);
  const { userCPUTime, systemCPUTime, maxRSS } = JSON.parse(stdout) as NodeJS.ResourceUsage;
  return { seconds: (userCPUTime + systemCPUTime) / 1e6, megabytes: (maxRSS * 1024) / 1e6 };
}

export async function benchMining(folder: string): Promise<void> {
  const [trails, model] = [join(folder, 'trails.jsonl'), join(folder, 'model.json')];
  const rows = [];
  for (const size of SIZES) {
    await pipeline(syntheticTrails(size), createWriteStream(trails));
    const ours = measure(['dist/cli/main.js', 'trails', 'mine', trails, '--simulated', '--out', model]);
    const peer = measure(['-e', PARSE_ONCE, trails]);
    rows.push({
      trails: size,
      'file MB': Math.round((await stat(trails)).size / 1e6),
      'CPU s': +ours.seconds.toFixed(1),
      'µs a trail': Math.round((1e6 * ours.seconds) / size),
      '× JSON.parse': +(ours.seconds / peer.seconds).toFixed(1),
      'peak MB': Math.round(ours.megabytes),
      'model kB': Math.round((await stat(model)).size / 1e3),
    });
  }
  console.log('\nMining synthetic trails from a file');
  console.table(rows);
}
