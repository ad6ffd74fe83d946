// Times the second-level views in a browser: npm run bench:views [-- CATALOG [SIZE]]
// With a size, the catalog is grown to that many products, no two of which share a name.
import { mkdtemp, readFile, rm, writeFile } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import type { Locator } from '@playwright/test';
import { readCatalog } from '../../src/catalog/read';
import { shopCsv } from '../../src/evaluation/bench/import-rows';
import { withShopper } from '../served';
import type { Shopper } from '../shopper';

interface Deed {
  /** What to type or select. Without it, the control is clicked. */
  value?: string;
  /** The view is ready once the uppermost dialog's text matches this. */
  until: string;
}

/** Runs in the page, as the test runner's own look-ups would count as the page's work. */
async function timeInPage(control: HTMLElement, { value, until }: Deed): Promise<[number, number]> {
  let longest = 0;
  const tasks = new PerformanceObserver((list) => {
    for (const { duration } of list.getEntries()) longest = Math.max(longest, duration);
  });
  tasks.observe({ type: 'longtask' });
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
  const ready = performance.now() - start;
  await new Promise((resolve) => setTimeout(resolve, 400));
  tasks.disconnect();
  return [ready, longest];
}

async function timeViews(shopper: Shopper): Promise<void> {
  const { page, dialog } = shopper;
  const button = (name: string | RegExp): Locator => page.getByRole('button', { name, exact: true }).last();
  const close = (): Promise<void> => shopper.press('Close', dialog);
  async function time(view: string, control: Locator, deed: Deed): Promise<void> {
    const [ready, longest] = await control.evaluate(timeInPage, deed);
    const task = longest > 0 ? `${longest.toFixed(0)} ms` : 'under 50 ms';
    console.log(`${view.padEnd(24)}${ready.toFixed(0).padStart(6)} ms   longest task ${task}`);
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
