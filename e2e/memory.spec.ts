import { expect } from '@playwright/test';
import { memoryOf } from './bench/memory';
import { hurry } from './bench/moves';
import { test } from './shopper';

const STEPS = 50;
/** A screen that was kept would weigh several times this. */
const MEGABYTES_A_STEP = 0.015;

test('a visit keeps its steps, and none of the screens that they led to', async ({ shopper, page }) => {
  test.slow();
  await shopper.arrive();
  // The same screen is on show at both counts, and by the first the code is compiled.
  const afterMore = async () => {
    await hurry(page, STEPS);
    await shopper.press('Start over');
    return memoryOf(page);
  };
  const [before, after] = [await afterMore(), await afterMore()];
  expect(after.page - before.page).toBeLessThan(STEPS * MEGABYTES_A_STEP);
  expect(after.worker - before.worker).toBeLessThan(STEPS * MEGABYTES_A_STEP);
  expect(after.nodes).toBeLessThan(before.nodes * 1.5);
  expect(after.listeners).toBeLessThan(before.listeners * 1.5);
});
