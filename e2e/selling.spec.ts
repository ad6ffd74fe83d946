import { execFileSync } from 'node:child_process';
import { readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect } from '@playwright/test';
import { MAIN } from '../src/packaging/manual.fixture';
import { expectAccessible } from './axe';
import { choose, embed, heard, LISTENER } from './host-page';
import { type StaticHost, test } from './static-host';

const SKU = 'KT 7/B&x=1#é';
const CATALOG = `SKU,Name,Brand,Price,Sale price,RAM,Processor,Weight,Link
${SKU},Swift 3,Acer,$900,$450,32 GB,Core i7-1355U,1.1 kg,https://shop.example/swift
ZQ-5512,Inspiron 15,Dell,$600,,8 GB,Core i3-1215U,1.9 kg,https://shop.example/inspiron
ZQ-5513,IdeaPad 5,Lenovo,$700,,8 GB,Core i5-1235U,1.7 kg,https://shop.example/ideapad
ZQ-5514,Pavilion 14,HP,$800,,16 GB,Core i5-1235U,1.5 kg,https://shop.example/pavilion
`;

function build({ folder }: StaticHost, shop: object): void {
  writeFileSync(join(folder, 'shop.csv'), CATALOG);
  writeFileSync(join(folder, 'settings.json'), JSON.stringify({ version: 1, shop }));
  const args = [MAIN, 'build', 'shop.csv', '--settings', 'settings.json', '--out', 'site'];
  execFileSync(process.execPath, args, { cwd: folder, stdio: 'pipe' });
}

test('from a frame, Add to cart opens the shop’s cart in a tab', async ({ page, host, otherHost }) => {
  build(host, { cart: `${otherHost.origin}/cart.html?add={sku}&qty=1` });
  writeFileSync(join(otherHost.folder, 'cart.html'), 'Your cart');
  const cart = `${otherHost.origin}/cart.html?add=KT%207%2FB%26x%3D1%23%C3%A9&qty=1`;
  const frame = await embed(page, host, otherHost);
  await choose(frame);
  const tab = page.context().waitForEvent('page');
  await frame.getByRole('link', { name: 'Add to cart' }).click();
  await expect(await tab).toHaveURL(cart);
  await expect(frame.getByText('Your choice', { exact: true })).toBeVisible();
  await frame.getByRole('link', { name: 'View in the shop' }).click({ button: 'middle' });

  const product = { name: 'Acer Swift 3', sku: SKU, cart, link: 'https://shop.example/swift' };
  await expect.poll(() => heard(page, 'choose')).toMatchObject([{ detail: product }]);
  await expect
    .poll(() => heard(page, 'click'))
    .toMatchObject([{ detail: { ...product, to: 'cart' } }, { detail: { ...product, to: 'link' } }]);
});

test('a SKU is found by search, and shown in the details', async ({ shopper, page, host }) => {
  build(host, { showSkus: true });
  await page.goto(`${host.origin}/site/`);
  await shopper.press(/^Search/);
  await page.getByRole('searchbox').fill('zq-5513');
  await expect(shopper.dialog.getByRole('article')).toHaveText([/IdeaPad 5/]);
  await shopper.press(/IdeaPad 5$/, shopper.dialog.getByRole('heading'));
  await expect(page.getByText('SKU: ZQ-5513')).toBeVisible();
  await expect(page.getByRole('link', { name: 'Add to cart' })).toBeHidden();
});

test('a site holds no SKU unless it is asked to', ({ host }) => {
  build(host, {});
  const files = readdirSync(join(host.folder, 'site'), { recursive: true, withFileTypes: true });
  const texts = files
    .filter((file) => file.isFile())
    .map((file) => readFileSync(join(file.parentPath, file.name), 'utf8'));
  expect(texts.filter((text) => /ZQ-551|KT 7/.test(text))).toEqual([]);
});

test('a sale shows the former price', async ({ shopper, page, host }) => {
  build(host, { cart: 'https://shop.example/cart/{sku}' });
  await page.goto(`${host.origin}/site/`);
  await expect(shopper.top).toContainText('$450, was $900');
  await expect(shopper.main.locator('s')).toHaveText(['$900']);
  await shopper.press(/^Choose/, shopper.top);
  await expect(shopper.main).toContainText('$450, was $900');
  await expectAccessible(page);
});

test('the host hears of the start, of each step once, and nothing typed', async ({
  page,
  host,
  otherHost,
}) => {
  build(host, {});
  const frame = await embed(page, host, otherHost);
  const path = frame.getByRole('navigation', { name: 'Your path' }).getByRole('listitem');
  const words = frame.getByRole('textbox').and(frame.locator(':not(aside *)'));
  await words.fill('under $777 for Aunt Zelda');
  await words.press('Enter');
  await expect(path).toHaveCount(2);
  await frame.getByRole('button', { name: 'More like this' }).first().click();
  await expect
    .poll(async () => (await heard(page)).map(({ name, detail }) => [name, detail]))
    .toEqual([
      ['start', { steps: 0 }],
      ['step', { steps: 1, actions: [{ do: 'need', attribute: 'price' }] }],
      ['step', { steps: 2, actions: [{ do: 'pick', attribute: null }] }],
    ]);
  await expect(frame.getByRole('main')).toHaveAttribute('aria-busy', 'false');

  await page.reload();
  await expect(path).toHaveCount(3);
  for (const [move, length] of [
    [-1, 2],
    [1, 3],
  ] as const) {
    await page.evaluate((by) => history.go(by), move);
    await expect(path).toHaveCount(length);
  }
  await choose(frame);
  await expect.poll(() => heard(page, 'step')).toMatchObject([{ detail: { steps: 3 } }]);
  expect((await heard(page))[0]).toMatchObject({ name: 'start', detail: { steps: 2 } });
});

test('a script that arrives late hears what it missed', async ({ page, host, otherHost }) => {
  build(host, {});
  await page.route('**/embed.js', async (route) => {
    await page.frameLocator('iframe').getByRole('article').first().waitFor();
    await route.continue();
  });
  await embed(page, host, otherHost);
  await expect.poll(() => heard(page)).toMatchObject([{ name: 'start' }]);
});

test('on its own, a site has the events on its window, and a link repeats no step', async ({
  shopper,
  page,
}) => {
  await page.addInitScript(LISTENER);
  await shopper.arrive();
  await shopper.press(/^Choose/, shopper.top);
  expect((await heard(page)).map(({ name }) => name)).toEqual(['start', 'choose', 'step']);
  const link = await shopper.share();
  await page.goto('about:blank');
  await page.goto(link);
  await expect(page.getByText('Your choice', { exact: true })).toBeVisible();
  expect(await heard(page)).toMatchObject([{ name: 'start', detail: { steps: 1 } }]);
});

test('a file that the shopper opens causes no events', async ({ shopper, page }) => {
  await page.addInitScript(LISTENER);
  await shopper.arrive();
  await shopper.openFile('own.csv', CATALOG);
  await shopper.press(/^Choose/, shopper.top);
  expect(await heard(page)).toMatchObject([{ name: 'start' }]);
});
