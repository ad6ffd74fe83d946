import { execFile, spawn } from 'node:child_process';
import { once } from 'node:events';
import { mkdirSync } from 'node:fs';
import { fileURLToPath } from 'node:url';
import { promisify } from 'node:util';
import type { Trail } from '../src/trails/format/trail';
import { readTrails } from '../src/trails/format/trail-file';
import { test as base } from './shopper';

const MAIN = fileURLToPath(new URL('../dist/cli/main.js', import.meta.url));

export interface CollectingShop {
  address: string;
  /** Runs the command line on this shop's database, and gives what it prints. */
  weighup: (...words: string[]) => Promise<string>;
  collected: () => Promise<Trail[]>;
}

/** Each test gets the real `weighup --collect`, on a free port and an empty database. */
export const test = base.extend<{ shop: CollectingShop }>({
  // oxlint-disable-next-line no-empty-pattern -- Playwright reads a fixture's needs from this pattern.
  shop: async ({}, provide, { outputDir }) => {
    mkdirSync(outputDir, { recursive: true });
    const env = { ...process.env, DATABASE_URL: `${outputDir}/trails.db` };
    const server = spawn(process.execPath, [MAIN, '--collect', '--port', '0'], { env });
    const exited = once(server, 'exit');
    const said = String(await Promise.race([once(server.stdout, 'data'), exited]));
    const address = /http:\/\/[^/]+\//.exec(said)?.[0];
    if (!address) throw new Error(`The shop did not start: ${said}`);
    const weighup = async (...words: string[]) =>
      (await promisify(execFile)(process.execPath, [MAIN, ...words], { env })).stdout;
    await provide({
      address,
      weighup,
      collected: async () => readTrails(await weighup('trails', 'export')).trails,
    });
    server.kill();
    await exited;
  },
  baseURL: ({ shop }, provide) => provide(shop.address),
});
