import { expect } from '@playwright/test';
import { test } from './shopper';
import { onEveryScreen } from './views';

onEveryScreen(() => {
  test('a product over the list survives a reload, and Back closes one layer at a time', async ({
    shopper,
    page,
  }) => {
    const headline = await shopper.headline.innerText();
    await shopper.press('See the whole list');
    await shopper.dialog.getByRole('listitem').nth(1).getByRole('button').first().click();
    await expect(shopper.dialog).toHaveCount(2);

    await page.reload();
    await expect(shopper.dialog).toHaveCount(2);
    await shopper.press('Why not this one?', shopper.dialog.last());

    await page.goBack();
    await expect(shopper.dialog).toHaveCount(1);
    await expect(shopper.dialog).toHaveAccessibleName('The whole list');
    await page.goBack();
    await expect(shopper.dialog).toHaveCount(0);
    await expect(shopper.headline).toHaveText(headline);
  });
});

test('a view that cannot be loaded says so, and the page goes on', async ({ shopper, page }) => {
  await page.context().route('**/map-dialog-*.js', (route) => route.abort());
  await shopper.arrive();
  await shopper.press('Map');
  await expect(page.getByRole('alert')).toContainText('could not be loaded');
  await shopper.press('Dismiss');
  await shopper.press('List');
  await expect(shopper.dialog.getByRole('listitem').first()).toBeVisible();
});

test('a page whose script cannot be loaded says so', async ({ page }) => {
  await page.context().route('**/main-*.js', (route) => route.abort());
  await page.goto('./');
  await expect(page.getByRole('alert')).toContainText('could not be loaded');
});
