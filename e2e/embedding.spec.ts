import { execFileSync } from 'node:child_process';
import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, type Page } from '@playwright/test';
import { followYourShop, MAIN } from '../src/packaging/manual.fixture';
import { choose, embed, heard, SNIPPET } from './host-page';
import { SIZES } from './shopper';
import { test } from './static-host';

const choicesOf = async (page: Page) => (await heard(page, 'choose')).map(({ detail }) => detail);

test.beforeEach(({ host }) => followYourShop(host.folder));

test('a host on another origin is told of a choice, once', async ({ page, host, otherHost }) => {
  const frame = await embed(page, host, otherHost);
  await page.evaluate(() => postMessage({ weighup: 'choose', product: { name: 'Not from the frame' } }, '*'));
  const name = await choose(frame);
  await expect(page.locator('#chosen')).toContainText(`You chose ${name} at `);
  expect(await choicesOf(page)).toEqual([
    {
      id: expect.any(String),
      name,
      values: expect.objectContaining({ price: expect.any(Number) }),
      link: expect.stringContaining('https://shop.example/'),
      sku: null,
      cart: null,
      formerPrice: null,
    },
  ]);

  await page.reload();
  await frame.getByRole('button', { name: 'Keep looking' }).click();
  await choose(frame);
  await expect(page.locator('#chosen')).toContainText(name);
  expect(await choicesOf(page)).toHaveLength(1);
});

test('the script alone makes its own frame', async ({ page, host, otherHost }) => {
  const name = await choose(await embed(page, host, otherHost, SNIPPET.replace(/<iframe.*/, '')));
  await expect(page.locator('#chosen')).toContainText(name);
});

test('a script that arrives after its frame is still told of a choice', async ({ page, host, otherHost }) => {
  await page.route('**/embed.js', async (route) => {
    await page.frameLocator('iframe').getByRole('article').first().waitFor();
    await route.continue();
  });
  const name = await choose(await embed(page, host, otherHost));
  await expect(page.locator('#chosen')).toContainText(name);
});

for (const [screen, size] of Object.entries(SIZES)) {
  test(`on ${screen}, Back and Forward still move one step after the host reloads`, async ({
    page,
    host,
    otherHost,
  }) => {
    await page.setViewportSize(size);
    const frame = await embed(page, host, otherHost);
    const path = frame.getByRole('navigation', { name: 'Your path' }).getByRole('listitem');
    for (const length of [2, 3, 4]) {
      await frame.getByRole('button', { name: 'More like this' }).last().click();
      await expect(path).toHaveCount(length);
      await expect(frame.getByRole('main')).toHaveAttribute('aria-busy', 'false');
    }
    await page.reload();
    await expect(path).toHaveCount(4);
    for (const [move, length] of [
      [-1, 3],
      [-1, 2],
      [-1, 0],
      [1, 2],
      [1, 3],
    ] as const) {
      await page.evaluate((by) => history.go(by), move);
      await expect(path).toHaveCount(length);
      await expect(frame.getByRole('main')).toHaveAttribute('aria-busy', 'false');
    }
    await expect(page.locator('#chosen')).toContainText(await choose(frame));
  });
}

test('with a list of hosts, only those are told', async ({ page, host, otherHost }) => {
  for (const [hosts, told] of [
    [['https://shop.example'], 0],
    [[otherHost.origin], 1],
  ] as const) {
    writeFileSync(
      join(host.folder, 'settings.json'),
      JSON.stringify({ version: 1, shop: { name: `${told}`, hosts } }),
    );
    const args = [MAIN, 'build', 'shop.csv', '--settings', 'settings.json', '--out', 'site'];
    execFileSync(process.execPath, args, { cwd: host.folder, stdio: 'pipe' });
    // The test's server sends no cache headers, and a route turns the browser's cache off.
    await page.route('**', (route) => route.continue());
    await page.goto('about:blank');
    const frame = await embed(page, host, otherHost);
    await choose(frame);
    await expect(frame.getByRole('link', { name: 'View in the shop' })).toBeVisible();
    await expect.poll(() => choicesOf(page)).toHaveLength(told);
    expect((await heard(page)).length > 0).toBe(told > 0);
  }
});

test('on a phone, the frame scrolls and a dialog comes wholly into view', async ({
  page,
  host,
  otherHost,
}) => {
  await page.setViewportSize({ width: 390, height: 740 });
  const frame = await embed(page, host, otherHost);
  await frame.getByRole('button', { name: 'Share' }).click();
  await expect(frame.getByRole('dialog')).toBeInViewport({ ratio: 0.99 });
  await frame.getByRole('button', { name: 'Close' }).click();
  await expect(frame.getByRole('dialog')).toBeHidden();
  await page.mouse.move(200, 400);
  await expect(async () => {
    await page.mouse.wheel(0, 300);
    await expect(frame.getByRole('contentinfo')).toBeInViewport({ timeout: 500 });
  }).toPass();
  expect(page.url()).toBe(`${otherHost.origin}/`);
});

test('it works where a frame’s storage is blocked', async ({ page, host, otherHost }) => {
  await page.addInitScript(() => {
    const get = () => {
      throw new DOMException('Access is denied.', 'SecurityError');
    };
    for (const name of ['localStorage', 'sessionStorage', 'indexedDB'])
      Object.defineProperty(window, name, { get });
    Object.defineProperty(navigator, 'serviceWorker', { get });
  });
  const name = await choose(await embed(page, host, otherHost));
  await expect(page.locator('#chosen')).toContainText(name);
});
