import { expect, type Locator, type Page } from '@playwright/test';
import { expectNoViolations } from './axe';
import { numberIn, type Shopper, SIZES, test } from './shopper';

/** Declares the same journeys for each screen size, on the sample with a budget of $1,200. */
export function onEveryScreen(journeys: () => void): void {
  for (const [name, size] of Object.entries(SIZES)) {
    test.describe(`on ${name}`, () => {
      test.beforeEach(async ({ shopper, page }) => {
        await shopper.arrive();
        await shopper.bound('Price', 'Maximum', 1200);
        await page.setViewportSize(size);
      });
      journeys();
    });
  }
}

/** Checks the uppermost dialog with axe in both themes, and that it needs no sideways scrolling. */
export async function expectAccessible(page: Page): Promise<void> {
  for (const colorScheme of ['light', 'dark'] as const) {
    await page.emulateMedia({ colorScheme });
    await expectNoViolations(page, 'dialog:modal');
  }
  const overflows = await page
    .locator('dialog:modal > *')
    .evaluateAll((parts) => parts.map((part) => part.scrollWidth - part.clientWidth));
  expect(Math.max(...overflows)).toBeLessThanOrEqual(1);
}

export async function topName(shopper: Shopper): Promise<string> {
  return shopper.top.getByRole('heading').innerText();
}

/** The prices that stand alone within some elements, in the order of the page. */
export async function pricesIn(within: Locator): Promise<number[]> {
  const texts = await within.getByText(/^\$[\d,.]+$/).allInnerTexts();
  return texts.map((text) => numberIn(text, /([\d,.]+)/));
}
