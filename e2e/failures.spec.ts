import { expect } from '@playwright/test';
import { test } from './shopper';

const FAULTS = [
  { what: 'the shop’s settings', route: '**/shop.json', reason: 'error 503' },
  { what: 'the catalog', route: '**/catalog.json', reason: 'error 503' },
  { what: 'the worker', route: '**/engine.worker*', reason: 'Something went wrong' },
];

for (const { what, route, reason } of FAULTS) {
  test(`failing to fetch ${what} is explained and can be retried`, async ({ shopper, page }) => {
    await page.route(route, (request) => request.fulfill({ status: 503 }));
    await page.goto('./');
    await expect(page.getByRole('alert')).toContainText(reason);
    await page.unroute(route);
    await page.getByRole('button', { name: 'Try again' }).click();
    await expect(shopper.top).toBeVisible();
  });
}

test('a slow catalog shows that it is loading', async ({ page }) => {
  await page.route('**/catalog.json', () => {});
  await page.goto('./');
  await expect(page.getByRole('heading', { name: 'Opening the catalog' })).toBeVisible();
});

test('the page shows that it is loading, and fetches its catalog, before most of its script has come', async ({
  page,
}) => {
  await page.route('**/assets/main-*.js', () => {});
  const catalog = page.waitForResponse('**/catalog.json');
  await page.goto('./', { waitUntil: 'commit' });
  await expect(page.getByRole('heading', { name: 'Opening the catalog' })).toBeVisible();
  expect((await catalog).ok()).toBe(true);
});

test('a fault in drawing the screen keeps the visit', async ({ shopper, page }) => {
  await shopper.arrive();
  await shopper.bound('Price', 'Maximum', 900);
  const hypot = await page.evaluateHandle(() => Math.hypot);
  await page.evaluate(() => Reflect.deleteProperty(Math, 'hypot'));
  await shopper.top.getByRole('button', { name: 'More like this' }).click();
  await expect(page.getByRole('alert')).toContainText('could not be shown');

  await page.evaluate((original) => void (Math.hypot = original), hypot);
  await shopper.press('Try again');
  await expect(shopper.path).toHaveCount(3);
});

test('shopping goes on when the network drops', async ({ shopper, context }) => {
  await shopper.arrive();
  await context.setOffline(true);
  await shopper.press('Cheaper', shopper.top);
  await expect(shopper.path).toHaveCount(2);
});
