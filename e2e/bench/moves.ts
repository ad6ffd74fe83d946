// A shopper's moves, made with a real pointer and timed inside the page.
import type { Page } from '@playwright/test';

/** The controls that make each kind of move, by selector and text. */
const CONTROLS = {
  pick: ['main button', '^More like this$'],
  critique: ['main button', '^(Cheaper|Lighter|Faster|More memory|More storage)$'],
  tradeoff: ['main button', '^Take this tradeoff$'],
  need: ['aside input[type=range]', ''],
  undo: ['header button', '^Undo$'],
  restart: ['header button', '^Start over$'],
} as const;

export type Move = keyof typeof CONTROLS;

interface Point {
  x: number;
  y: number;
}

/** Milliseconds from letting go of the pointer to a painted frame. */
export interface Timing {
  /** The first frame of the new screen, which holds its heading and top product. */
  painted: number;
  /** The first that also holds the needs panel and a group, which is all that is in view. */
  inView: number;
  /** The first at which the page is no longer busy. */
  settled: number;
}

/** Scrolls to one of a move's controls. Playwright's locators would add long tasks of their own. */
function aim(page: Page, move: Move, turn: number): Promise<Point | undefined> {
  return page.evaluate(
    async ([[selector, text], at]) => {
      const controls = [...document.querySelectorAll(selector)].filter(
        (each) => each.textContent.trim().match(text) && each.checkVisibility() && !each.ariaDisabled,
      );
      const slider = controls.findLast((each) => each instanceof HTMLInputElement);
      const control = slider ?? controls[(at * 7) % controls.length];
      if (!control) return undefined;
      control.scrollIntoView({ block: 'nearest' });
      await new Promise(requestAnimationFrame);
      const { x, y, width, height } = control.getBoundingClientRect();
      const along = slider ? 10 + ((width - 20) * slider.valueAsNumber) / Number(slider.max) : width / 2;
      return { x: x + along, y: y + height / 2 };
    },
    [CONTROLS[move], turn] as const,
  );
}

/** Times the next release of the pointer. Undefined if no new screen follows. */
async function timeRelease(page: Page, release: () => Promise<void>): Promise<Timing | undefined> {
  const watch = await page.evaluateHandle(() => {
    const timing = new Promise<Timing | undefined>((resolve) => {
      addEventListener(
        'pointerup',
        async ({ timeStamp }) => {
          // Every step changes the path or the line that stands in for it, and the heading goes with them.
          const before = document.querySelector('h1')!.closest('main > * > *')!.textContent;
          let painted: number | undefined;
          let inView: number | undefined;
          while (performance.now() - timeStamp < 5000) {
            await new Promise(requestAnimationFrame);
            const isNew = document.querySelector('h1')!.closest('main > * > *')!.textContent !== before;
            const isBusy = document.querySelector('main')!.ariaBusy === 'true';
            if (!isNew) continue;
            const hasGroup = !isBusy || document.querySelector('main section article') !== null;
            // A message that is posted during a frame arrives once the frame is painted.
            await new Promise((arrived) => {
              const { port1, port2 } = new MessageChannel();
              port1.addEventListener('message', arrived);
              port1.start();
              port2.postMessage(null);
            });
            const elapsed = performance.now() - timeStamp;
            painted ??= elapsed;
            if (hasGroup) inView ??= elapsed;
            if (!isBusy) return resolve({ painted, inView: inView!, settled: elapsed });
          }
          resolve(undefined);
        },
        { once: true, capture: true },
      );
    });
    return { timing };
  });
  await release();
  const timing = await watch.evaluate((watching) => watching.timing);
  await watch.dispose();
  return timing;
}

/** Makes a move. `turn` varies the control that is used. Undefined if the screen offers no such move. */
export async function makeMove(page: Page, move: Move, turn: number, pause = 0): Promise<Timing | undefined> {
  const from = await aim(page, move, turn);
  if (!from) return undefined;
  await page.mouse.move(from.x, from.y);
  await page.waitForTimeout(pause);
  await page.mouse.down();
  if (move === 'need') {
    const { left, width } = await page.evaluate(
      (selector) => document.querySelector(selector)!.getBoundingClientRect().toJSON() as DOMRect,
      CONTROLS.need[0],
    );
    // The budget goes to the other side of the track's upper half.
    const share = (from.x > left + 0.7 * width ? 0.45 : 0.8) + (turn % 4) * 0.04;
    await page.mouse.move(left + share * width, from.y, { steps: pause > 0 ? 12 : 1 });
  }
  await page.waitForTimeout(pause / 2);
  return timeRelease(page, () => page.mouse.up());
}

/** Takes steps as fast as the page allows, without ever going back. */
export async function hurry(page: Page, steps: number): Promise<void> {
  await page.evaluate(
    async ([texts, count]) => {
      for (let at = 0; at < count; at++) {
        const buttons = [...document.querySelectorAll<HTMLElement>('main button')];
        // Every screen has something to pick.
        const [offered] = [texts[at % texts.length]!, texts[0]!]
          .map((text) => buttons.filter((button) => button.textContent.trim().match(text)))
          .filter(({ length }) => length > 0);
        offered![(at * 7) % offered!.length]!.click();
        do await new Promise((done) => setTimeout(done, 4));
        while (document.querySelector('main')!.ariaBusy === 'true');
      }
    },
    [
      [CONTROLS.pick, CONTROLS.critique, CONTROLS.pick, CONTROLS.tradeoff].map(([, text]) => text),
      steps,
    ] as const,
  );
}
