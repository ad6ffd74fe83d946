import { expect } from '@playwright/test';
import { numberIn, priceOf, test } from './shopper';
import { expectAccessible, onEveryScreen, pricesIn, topName } from './views';

onEveryScreen(() => {
  test('the top product is explained, and a what-if comes true', async ({ shopper, page }) => {
    const price = await priceOf(shopper.top);
    await shopper.press('Why this one?');
    const part = (name: string | RegExp) => shopper.dialog.getByRole('region', { name });
    await expect(part('What counts for and against it')).toContainText(/Counts .*for it/);
    await expect(part('Against the runner-up')).toContainText('Gives up');

    const saving = part(/^What does \$\d+ less cost\?$/);
    const step = numberIn(await saving.getByRole('heading').innerText(), /\$(\d+)/);
    expect((await pricesIn(saving))[0]).toBeLessThanOrEqual(price - step);
    await expect(part(`What does $${step} more buy?`)).toBeVisible();

    const claim = part('What would put another first').getByRole('listitem').first();
    const winner = await claim.getByRole('button').first().innerText();
    await expectAccessible(page);
    await shopper.press('Try it', claim);
    await expect(shopper.dialog).toHaveCount(0);
    expect(await topName(shopper)).toBe(winner);
  });

  test('a product that was just picked is said to lead for that reason', async ({ shopper }) => {
    await shopper.press('More like this', shopper.groups.last());
    await shopper.press('Why this one?');
    await expect(shopper.dialog).toContainText('because you just picked it');
  });

  test('a product over budget is told what it misses, and how it could lead', async ({ shopper, page }) => {
    await shopper.press('See the whole list');
    await shopper.dialog.getByLabel('Include near misses').check();
    await shopper.dialog.getByLabel('Sort by').selectOption('Weight');
    const lightest = shopper.dialog
      .getByRole('listitem')
      .filter({ hasText: /Misses on price.*\$\d/ })
      .getByRole('button')
      .first();
    const name = await lightest.innerText();
    await lightest.click();
    const why = page.getByRole('dialog', { name });
    await shopper.press('Why not this one?', why);
    await expect(why).toContainText('It misses something that you asked for');
    await expect(why.getByRole('region', { name: 'What would put it first' })).toContainText('price up to $');
    await expectAccessible(page);
    await shopper.press('Try it', why);
    await expect(shopper.dialog).toHaveCount(0);
    expect(await topName(shopper)).toBe(name);
  });
});
