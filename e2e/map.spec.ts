import { expect } from '@playwright/test';
import { priceOf, test } from './shopper';
import { expectAccessible, onEveryScreen, topName } from './views';

onEveryScreen(() => {
  test('the keyboard walks the best-value line from cheap to dear', async ({ shopper, page }) => {
    await shopper.press('See the tradeoff map');
    await shopper.dialog.getByLabel('Show').selectOption('Weight');
    await expect(shopper.dialog.getByRole('figure', { name: 'Weight against price' })).toBeVisible();
    await expect(shopper.dialog.getByRole('list', { name: 'Legend' })).toContainText(
      'Your needs on these two',
    );
    const slider = shopper.dialog.getByRole('slider', { name: 'Best value' });
    const selected = shopper.dialog.getByRole('article');

    await slider.press('End');
    await expect(slider).toHaveAttribute('aria-valuetext', /^(\d+) of \1: /);
    const dearest = await priceOf(selected);
    expect(dearest).toBeLessThanOrEqual(1200);
    await slider.press('Home');
    await expect(slider).toHaveAttribute('aria-valuetext', /^1 of /);
    const cheapest = await priceOf(selected);
    expect(cheapest).toBeLessThan(dearest);
    await slider.press('ArrowRight');
    await expect.poll(() => priceOf(selected)).toBeGreaterThan(cheapest);
    await expectAccessible(page);
  });

  test('the numbers of the groups stand apart, zoomed or not, and each leads to its products', async ({
    shopper,
  }) => {
    const names = await shopper.groups.first().getByRole('heading', { level: 3 }).allInnerTexts();
    const groups = await shopper.groups.count();
    await shopper.press('See the tradeoff map');
    const map = shopper.dialog.getByRole('figure');
    const pins = map.locator('g[transform] > text');
    const clickPin = (): Promise<void> => pins.first().click();
    const selected = shopper.dialog.getByRole('article').getByRole('heading');
    async function expectApart(): Promise<void> {
      await expect(pins).toHaveCount(groups);
      const boxes = await Promise.all((await pins.all()).map(async (pin) => (await pin.boundingBox())!));
      for (const [at, { x, y }] of boxes.entries())
        for (const other of boxes.slice(0, at))
          expect(Math.hypot(x - other.x, y - other.y)).toBeGreaterThan(24);
    }

    await expectApart();
    await clickPin();
    await expect(selected).toHaveText(names[0]!);
    const ticks = await map.textContent();
    await shopper.press('Zoom in');
    await expect(map).not.toHaveText(ticks!);
    await expectApart();
    await clickPin();
    await expect(selected).toHaveText(names[1]!);
  });

  test('any point can be selected and critiqued', async ({ shopper, page }) => {
    const name = await topName(shopper);
    await shopper.press('See the tradeoff map');
    const selected = shopper.dialog.getByRole('article');
    await expect(selected).toContainText(name);

    // Dear and fast: far from the best match, and over budget.
    const map = shopper.dialog.getByRole('figure');
    const { width, height } = (await map.boundingBox())!;
    await map.click({ position: { x: 0.8 * width, y: 0.35 * height } });
    await expect(selected).toContainText('over budget');

    await shopper.press('Change…', selected);
    const critique = page.getByRole('dialog', { name: 'What would you change?' });
    await shopper.press('Cheaper', critique);
    await shopper.press(/^Find/, critique);
    await expect(shopper.dialog).toHaveCount(0);
    await expect(shopper.path.last()).toContainText(/cheaper/i);
  });
});
