import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { resolve } from 'node:path';
import { type BrowserContextOptions, chromium, type LaunchOptions } from '@playwright/test';
import { findChromium } from './chromium';
import { Shopper } from './shopper';

export const LAUNCH: LaunchOptions = {
  executablePath: findChromium(),
  // Real feeds name real shops' photos, which must not be fetched.
  args: ['--host-resolver-rules=MAP * ~NOTFOUND, EXCLUDE 127.0.0.1'],
};

/** For scripts outside the test runner: serves a catalog, or the sample, and passes `act` a shopper who has arrived. */
export async function withShopper<Result>(
  catalog: string | undefined,
  options: BrowserContextOptions,
  act: (shopper: Shopper) => Promise<Result>,
): Promise<Result> {
  const main = resolve(import.meta.dirname, '../dist/cli/main.js');
  const browser = await chromium.launch(LAUNCH);
  const server = spawn(process.execPath, [main, ...(catalog ? [catalog] : []), '--port', '0'], {
    stdio: ['ignore', 'pipe', 'inherit'],
  });
  try {
    const [baseURL] = /http:\S+/.exec(String(await once(server.stdout, 'data')))!;
    const context = await browser.newContext({ baseURL, locale: 'en', ...options });
    const shopper = new Shopper(await context.newPage());
    await shopper.page.goto('./');
    await shopper.top.waitFor();
    await shopper.settled();
    return await act(shopper);
  } finally {
    server.kill();
    await browser.close();
  }
}
