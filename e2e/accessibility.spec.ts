import { expect } from '@playwright/test';
import { expectAccessible } from './axe';
import { onEveryScreen, test } from './shopper';
import { expectAccessible as expectAccessibleDialog, topName } from './views';

onEveryScreen(() => {
  test('axe finds no violation from the first screen to the closing view', async ({ shopper, page }) => {
    async function checkDialog(opener: string | RegExp): Promise<void> {
      await shopper.press(opener);
      await expect(shopper.dialog).toBeVisible();
      await expectAccessibleDialog(page);
      await shopper.press('Close');
    }
    await shopper.arrive();
    await expectAccessible(page);
    await checkDialog(/^Show all/);

    await shopper.inNeeds(async () => {
      await shopper.askTooMuch();
      await shopper.need('Brand');
      await shopper.press('Rule out Acer');
      if (await shopper.dialog.isVisible()) await expectAccessibleDialog(page);
    });
    await expectAccessible(page);
    await checkDialog('Change…');

    await shopper.press('Choose');
    await expectAccessible(page);
  });

  test('axe finds no violation while the catalog loads, or when it fails to', async ({ page }) => {
    const asked = new Promise<() => Promise<void>>((resolve) => {
      void page.route('**/catalog.json', (route) => resolve(() => route.fulfill({ status: 503 })));
    });
    await page.goto('./', { waitUntil: 'commit' });
    await expect(page.getByRole('heading', { name: 'Opening the catalog' })).toBeVisible();
    await expectAccessible(page);
    await (
      await asked
    )();
    await expect(page.getByRole('button', { name: 'Try again' })).toBeVisible();
    await expectAccessible(page);
  });

  test('a screen reader is told what each step led to', async ({ shopper, page }) => {
    const told = (text: string) => page.getByRole('status').filter({ hasText: text });
    await shopper.arrive();
    await shopper.press('Cheaper', shopper.top);
    const name = await topName(shopper);
    await expect(told(`${await shopper.headline.innerText()}. Best match: ${name}.`)).toHaveCount(1);
    await shopper.press('Choose', shopper.top);
    await expect(told(`You chose ${name}.`)).toHaveCount(1);
  });

  test('nothing moves for a shopper who asks for less motion', async ({ shopper, page }) => {
    const moving = (): Promise<number> =>
      page.evaluate(
        () =>
          [...document.querySelectorAll('body *')]
            .map((element) => getComputedStyle(element))
            .filter((style) => style.animationName !== 'none' || parseFloat(style.transitionDuration) > 0)
            .length,
      );
    await shopper.arrive();
    await shopper.press('Why this one?');
    await expect(shopper.dialog).toContainText('runner-up');
    expect(await moving()).toBe(0);
    await page.emulateMedia({ reducedMotion: 'no-preference' });
    expect(await moving()).toBeGreaterThan(0);
  });
});
