import { expect, type Locator, type Page } from '@playwright/test';
import { onEveryScreen, priceOf, type Shopper, test } from './shopper';

/** More than any screen has controls. */
const MOST_TABS = 200;

const button = (within: Locator | Page, name: string | RegExp): Locator =>
  within.getByRole('button', { name, exact: true }).first();

/** Tabs forwards or backwards, whichever way the control lies, until it has the focus. */
async function tabTo(control: Locator): Promise<void> {
  await expect(control).toBeVisible();
  for (let tabs = 0; tabs < MOST_TABS; tabs++) {
    const key = await control.evaluate((element) => {
      const focused = document.activeElement ?? document.body;
      if (focused === element) return null;
      return focused.compareDocumentPosition(element) & Node.DOCUMENT_POSITION_FOLLOWING
        ? 'Tab'
        : 'Shift+Tab';
    });
    if (!key) break;
    await control.page().keyboard.press(key);
  }
  await expect(control).toBeFocused();
}

/** Presses a key, and checks that some control or heading has the focus once the page has answered. */
async function strike(shopper: Shopper, key: string): Promise<void> {
  await shopper.page.keyboard.press(key);
  await shopper.settled();
  await expect(shopper.page.locator('body :focus')).toBeVisible();
}

async function activate(shopper: Shopper, control: Locator): Promise<void> {
  await tabTo(control);
  await strike(shopper, 'Enter');
}

async function enter(shopper: Shopper, field: Locator, text: string): Promise<void> {
  await tabTo(field);
  await shopper.page.keyboard.type(text);
  await strike(shopper, 'Enter');
}

/** Does something among the needs, which on a phone are in a sheet. */
async function amongNeeds(shopper: Shopper, act: () => Promise<void>): Promise<void> {
  const opener = button(shopper.page, /^Your needs/);
  if (!(await opener.isVisible())) return act();
  await activate(shopper, opener);
  await act();
  await strike(shopper, 'Escape');
  await expect(opener).toBeFocused();
}

onEveryScreen(() => {
  test.beforeEach(({ shopper }) => shopper.arrive());

  test('the keyboard alone goes from plain words to a choice', async ({ shopper, page }) => {
    const words = page.getByRole('textbox', { name: 'Say what you need' });
    await enter(shopper, words, '16 GB');
    await expect(shopper.headline).toContainText('your need');
    await expect(words).toBeFocused();

    await amongNeeds(shopper, async () => {
      const budget = page.getByRole('textbox', { name: 'Maximum price' });
      await enter(shopper, budget, '1500');
      await expect(shopper.headline).toContainText('both your needs');
      await expect(budget).toBeFocused();
    });

    const price = await priceOf(shopper.top);
    await activate(shopper, button(shopper.top, 'Cheaper'));
    await expect(shopper.headline).toBeFocused();
    expect(await priceOf(shopper.top)).toBeLessThan(price);
    const critiqued = await shopper.main.innerText();

    await activate(shopper, button(shopper.groups, 'Take this tradeoff'));
    await expect(shopper.path.last()).toContainText('Traded for');
    await expect(shopper.headline).toBeFocused();

    const why = button(shopper.top, 'Why this one?');
    await activate(shopper, why);
    await expect(shopper.dialog.locator(':focus')).toBeVisible();
    await strike(shopper, 'Escape');
    await expect(shopper.dialog).toHaveCount(0);
    await expect(why).toBeFocused();

    await activate(shopper, button(page, 'Undo'));
    await shopper.sees(critiqued);
    await expect(button(page, 'Undo')).toBeFocused();

    const name = await shopper.top.getByRole('heading').innerText();
    await activate(shopper, button(shopper.top, 'Choose'));
    await expect(shopper.headline).toHaveText(name);
    await expect(shopper.headline).toBeFocused();
  });

  test('a control that takes itself away hands the focus on', async ({ shopper, page }) => {
    await activate(shopper, button(page, 'Travel'));
    await expect(shopper.headline).toBeFocused();

    await amongNeeds(shopper, () => activate(shopper, button(page, 'Drop your weight need')));
    await activate(shopper, button(shopper.top, 'Cheaper'));
    await activate(shopper, button(shopper.groups, 'Take this tradeoff'));
    await activate(shopper, button(shopper.path, 'Earlier steps'));
    await expect(button(shopper.path, 'Start')).toBeFocused();

    await activate(shopper, button(shopper.top, 'Save'));
    await activate(shopper, button(page, /^Saved/));
    await activate(shopper, button(shopper.dialog, /^Remove/));
    await expect(shopper.dialog.locator(':focus')).toBeVisible();
    await strike(shopper, 'Escape');

    await activate(shopper, button(shopper.top, 'Why this one?'));
    await activate(shopper, button(shopper.dialog, 'Choose'));
    await expect(shopper.headline).toBeFocused();
    await activate(shopper, button(page, 'Keep looking'));
    await expect(shopper.top).toBeVisible();
    await expect(button(shopper.top, 'Why this one?')).toBeFocused();
  });
});
