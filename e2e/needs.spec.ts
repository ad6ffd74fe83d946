import { expect } from '@playwright/test';
import { numberIn, onEveryScreen, priceOf, test } from './shopper';

test.beforeEach(({ shopper }) => shopper.arrive());

test('a huge budget works, and a minimum above the maximum is explained', async ({ shopper, page }) => {
  await shopper.bound('Price', 'Maximum', '99,999');
  expect(await shopper.matches()).toBeGreaterThan(400);
  await shopper.bound('Price', 'Maximum', 800);
  const before = await shopper.main.innerText();
  await shopper.bound('Price', 'Minimum', 1500);
  await expect(page.getByRole('alert')).toContainText('above the maximum');
  expect(await shopper.main.innerText()).toBe(before);
});

test('a run of arrow keys on a slider becomes a need with a true count', async ({ shopper }) => {
  const price = await shopper.need('Price');
  const slider = price.getByRole('slider', { name: 'Maximum' });
  for (let press = 0; press < 10; press++) await slider.press('ArrowLeft');
  const bound = (await slider.getAttribute('aria-valuetext')) ?? '';
  await expect(shopper.path.last()).toHaveText(`Price up to ${bound}`);
  await expect(slider).toBeFocused();
  expect(await shopper.matches()).toBe(numberIn(await price.innerText(), /(\d+) laptops in this range/));
  expect(await priceOf(shopper.top)).toBeLessThanOrEqual(numberIn(bound, /([\d,.]+)/));
});

test('an option’s count is what choosing it leaves, and a ruled-out brand is gone', async ({ shopper }) => {
  await shopper.bound('Price', 'Maximum', 1500);
  const brand = await shopper.need('Brand');
  const promised = numberIn(await brand.innerText(), /Lenovo\s+(\d+)/);
  await shopper.tick('Brand', 'Lenovo');
  expect(await shopper.matches()).toBe(promised);
  await shopper.press('Rule out Lenovo');
  await expect(shopper.products.getByRole('heading', { name: 'Lenovo' })).toHaveCount(0);
});

test('a weight is kept, and a need can be dropped', async ({ shopper }) => {
  await shopper.bound('Weight', 'Maximum', '1,3 kg');
  const most = (await shopper.need('Weight')).getByRole('radio', { name: 'Matters most' });
  await most.click();
  await expect(most).toBeChecked();
  await expect(shopper.top).toContainText('Weight up to 1.3 kg');
  await shopper.press('Drop your weight need');
  await expect(shopper.top).not.toContainText('Weight up to');
});

onEveryScreen(() => {
  test('a range’s count agrees with the screen where values are unlisted, and after a critique', async ({
    shopper,
  }) => {
    const weights = ['1 kg', '1.2 kg', '', '1.6 kg', '1.8 kg', '', '2 kg'];
    const rows = weights.map(
      (weight, at) => `Acme laptop ${at},$${900 - 50 * at},${weight},${8 << (at % 3)} GB`,
    );
    await shopper.openFile('laptops.csv', ['Name,Price,Weight,RAM', ...rows].join('\n'));
    await shopper.budget(850);
    await expect(shopper.headline).toContainText('6 laptops');
    await shopper.inNeeds(async () => {
      const weight = await shopper.need('Weight');
      await expect(weight).toContainText('6 laptops, 2 with no weight listed.');
      await shopper.bound('Weight', 'Maximum', 2);
      await expect(weight).toContainText('4 laptops in this range.');
    });
    await expect(shopper.headline).toContainText('4 laptops');
    await shopper.press('Cheaper', shopper.products.filter({ hasText: 'Acme laptop 1' }));
    await expect(shopper.headline).toContainText('3 laptops');
    await shopper.inNeeds(async () => {
      await expect(await shopper.need('Weight')).toContainText(
        '4 laptops in this range. 3 laptops fit “cheaper than $850”.',
      );
    });
  });
});

test.describe('on a phone', () => {
  test.use({ viewport: { width: 360, height: 740 }, hasTouch: true });

  test('the needs are in a sheet, and nothing spills sideways', async ({ shopper, page }) => {
    await expect(page.getByRole('textbox', { name: /^(Minimum|Maximum)/ })).toHaveCount(0);
    await shopper.press('Your needs');
    await shopper.askTooMuch();
    await shopper.press(/see what is close/, shopper.dialog);
    await expect(shopper.conflict).toBeInViewport();
    await expect(page.getByRole('button', { name: 'Your needs (3)' })).toBeFocused();
    expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBeLessThanOrEqual(360);
  });
});

test('a missed need gives the value beside what was asked, and a rating gives its scale', async ({
  shopper,
}) => {
  await shopper.arrive();
  await shopper.openFile(
    'kettles.csv',
    'Name,Price,Weight,Rating\nAda kettle,$30,1.5 kg,4.5\nBo kettle,$40,1.8 kg,4.1\nCy kettle,$50,2 kg,3.9\n',
  );
  await expect(shopper.top).toContainText('4.5 out of 5');
  await shopper.bound('Weight', 'Maximum', 1);
  await expect(shopper.top).toContainText('Weight: 1.5 kg (you asked for up to 1 kg)');
  await shopper.bound('Price', 'Maximum', 25);
  await expect(shopper.top).toContainText('$5 over budget');
});
