// Where the shopper was on each screen, for when they come back to it.
import type { Visit } from '../engine/model/actions';
import { visitKey } from '../store/visit/visit-key';
import { useVisitStore } from '../store/visit/visit-store';

/** As many as a browser keeps history entries. */
const KEPT_PLACES = 50;

interface Place {
  /** From the top of the window to that of the screen, since what stands above a screen can change. */
  offset: number;
  /** The button that was last in use. A screen gets new elements, so it goes by its words and its turn among its like. */
  button?: { words: string | null; turn: number };
}

const places = new Map<string, Place>();

const buttonsSaying = (main: HTMLElement, words: string | null): HTMLElement[] =>
  [...main.querySelectorAll('button')].filter(({ textContent }) => textContent === words);

export function leavePlace(visit: Visit, main: HTMLElement, used: HTMLElement | undefined): void {
  const key = visitKey(visit);
  const words = used?.textContent ?? null;
  places.delete(key);
  places.set(key, {
    offset: main.getBoundingClientRect().top,
    button: used && { words, turn: buttonsSaying(main, words).indexOf(used) },
  });
  if (places.size > KEPT_PLACES) places.delete(places.keys().next().value!);
}

/** Where the screen on show was left, if the shopper has come back to it. */
export function awaitedPlace(): Place | undefined {
  const { visit, isReturn } = useVisitStore.getState();
  return isReturn ? places.get(visitKey(visit)) : undefined;
}

/** Scrolls to the awaited place or else to the top, and gives the focus a home if the control that had it is gone. */
export function takePlace(main: HTMLElement): void {
  const { offset, button } = awaitedPlace() ?? {};
  if (offset === undefined) scrollTo({ top: 0 });
  else scrollBy({ top: main.getBoundingClientRect().top - offset });
  if (document.activeElement !== document.body) return;
  const used = button && buttonsSaying(main, button.words)[button.turn];
  (used ?? main.querySelector('h1'))?.focus({ preventScroll: true });
}
