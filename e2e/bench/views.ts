// Times the second-level views in a browser: npm run bench:views [-- CATALOG [SIZE]]
// With a size, the catalog is grown to that many products, no two of which share a name.
import { mkdtemp, readFile, rm, writeFile } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import type { Locator } from '@playwright/test';
import { readCatalog } from '../../src/profiles/read-catalog';
import { shopCsv } from '../../src/evaluation/bench/synthetic-csv';
import { withShopper } from '../served';
import type { Shopper } from '../shopper';

/** Milliseconds for the page to come to rest. */
const PAUSE = 400;

interface TimedAct {
  /** What to type or select. Without it, the control is clicked. */
  value?: string;
  /** The view is ready once the uppermost dialog's text matches this. */
  until: string;
}

/** Runs in the page, as the test runner's own look-ups would count as the page's work. */
async function timeInPage(control: HTMLElement, { value, until }: TimedAct): Promise<number> {
  await new Promise(requestAnimationFrame);
  await new Promise((resolve) => setTimeout(resolve));
  const start = performance.now();
  if (value === undefined) control.click();
  else {
    Reflect.set(Object.getPrototypeOf(control) as object, 'value', value, control);
    for (const type of ['input', 'change']) control.dispatchEvent(new Event(type, { bubbles: true }));
  }
  for (let isReady = false; !isReady;) {
    await new Promise(requestAnimationFrame);
    const view = [...document.querySelectorAll('dialog[open]')].at(-1);
    isReady = new RegExp(until).test(view?.textContent ?? '');
  }
  return performance.now() - start;
}

/** Times are in microseconds: `dur` by the clock, and `tdur` on the processor, which a busy machine does not stretch. */
interface TraceEvent {
  name: string;
  pid: number;
  tid: number;
  dur?: number;
  tdur?: number;
  args: { name?: string };
}

function longestTasks(trace: Buffer): { clock: number; processor: number } {
  const { traceEvents } = JSON.parse(String(trace)) as { traceEvents: TraceEvent[] };
  const mains = traceEvents.filter(({ args }) => args.name === 'CrRendererMain');
  const tasks = traceEvents.filter(
    ({ name, pid, tid }) =>
      name.endsWith('RunTask') && mains.some((main) => main.pid === pid && main.tid === tid),
  );
  const longest = (key: 'dur' | 'tdur'): number =>
    Math.round(Math.max(...tasks.map((task) => task[key] ?? 0)) / 1000);
  return { clock: longest('dur'), processor: longest('tdur') };
}

async function timeViews(shopper: Shopper): Promise<void> {
  const { page, dialog } = shopper;
  const browser = page.context().browser()!;
  const table: Record<string, object> = {};
  const button = (name: string | RegExp): Locator => page.getByRole('button', { name, exact: true }).last();
  const close = (): Promise<void> => shopper.press('Close', dialog);
  async function time(view: string, control: Locator, act: TimedAct): Promise<void> {
    const handle = await control.elementHandle();
    await page.waitForTimeout(PAUSE);
    await browser.startTracing(page, { categories: ['toplevel'] });
    const ready = Math.round(await handle!.evaluate(timeInPage, act));
    await page.waitForTimeout(PAUSE);
    const { clock, processor } = longestTasks(await browser.stopTracing());
    table[view] = { 'ready, ms': ready, 'longest task, ms': clock, 'on the processor': processor };
  }

  await shopper.bound('Memory', 'Minimum', 16);
  for (const at of [0, 1, 2, 3])
    await page.getByRole('button', { name: 'Save', exact: true }).nth(at).click();

  await time('Search: open', button('Search'), { until: 'Start from' });
  await time('Search: first', dialog.getByRole('searchbox'), { value: 'thinkpad', until: 'ThinkPad' });
  await time('Search: one letter', dialog.getByRole('searchbox'), { value: 'a', until: '^(?!.*ThinkPad)' });
  await close();
  await time('Ranked list: open', button('List'), { until: 'Rank 1' });
  await time('Ranked list: sort', dialog.getByLabel('Sort by'), { value: 'price', until: 'first.*Rank' });
  await close();
  await time('Map: open', button('Map'), { until: 'More like this' });
  await time('Map: other axis', dialog.getByLabel('Show'), { value: 'storage', until: 'Storage: \\d' });
  await time('Map: next point', button('Next best value'), { until: '\\d of \\d' });
  await close();
  await time('Comparison', button(/^Saved/), { until: 'Where they differ' });
  await close();
  await time('Details', shopper.top.getByRole('heading').getByRole('button'), { until: 'Full specs' });
  await close();
  await shopper.bound('Memory', 'Minimum', 8);
  await time('Why: reasons', button('Why this one?'), { until: 'runner-up' });
  await close();
  await shopper.bound('Memory', 'Minimum', 12);
  await time('Why: whole', button('Why this one?'), { until: '^(?!.*One moment).*less cost' });
  console.table(table);
}

const [file = 'public/sample-laptops.csv', size] = process.argv.slice(2);
const folder = await mkdtemp(join(tmpdir(), 'weighup-'));
try {
  const grown = join(folder, 'grown.csv');
  if (size)
    await writeFile(grown, shopCsv((await readCatalog(await readFile(file), file)).catalog, Number(size)));
  await withShopper(
    size ? grown : file,
    { viewport: { width: 1360, height: 900 }, serviceWorkers: 'block' },
    timeViews,
  );
} finally {
  await rm(folder, { recursive: true });
}
