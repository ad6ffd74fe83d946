// Where the shopper was on each screen, for when they come back to it.
import { useEffect, useRef, type RefObject } from 'react';
import type { Visit } from '../engine/model/actions';
import type { Screen } from '../engine/model/screen';
import { visitKey } from '../store/visit/visit-key';
import { useVisitStore } from '../store/visit/visit-store';

/** As many as a browser keeps history entries. */
const KEPT_POSITIONS = 50;

interface ScrollPosition {
  /** From the top of the window to that of the screen, since what stands above a screen can change. */
  offset: number;
  /** The button that was last in use. A screen gets new elements, so it goes by its words and its turn among its like. */
  button?: { words: string | null; turn: number };
}

const positions = new Map<string, ScrollPosition>();

const buttonsSaying = (main: HTMLElement, words: string | null): HTMLElement[] =>
  [...main.querySelectorAll('button')].filter(({ textContent }) => textContent === words);

function savePosition(visit: Visit, main: HTMLElement, used: HTMLElement | undefined): void {
  const key = visitKey(visit);
  const words = used?.textContent ?? null;
  positions.delete(key);
  positions.set(key, {
    offset: main.getBoundingClientRect().top,
    button: used && { words, turn: buttonsSaying(main, words).indexOf(used) },
  });
  if (positions.size > KEPT_POSITIONS) positions.delete(positions.keys().next().value!);
}

/** Where the screen on show was left, if the shopper has come back to it. */
export function positionToRestore(): ScrollPosition | undefined {
  const { visit, isReturn } = useVisitStore.getState();
  return isReturn ? positions.get(visitKey(visit)) : undefined;
}

/** Scrolls to where the screen was left or else to the top, and moves the focus if the control that had it is gone. */
function restorePosition(main: HTMLElement): void {
  const { offset, button } = positionToRestore() ?? {};
  if (offset === undefined) scrollTo({ top: 0 });
  else scrollBy({ top: main.getBoundingClientRect().top - offset });
  if (document.activeElement !== document.body) return;
  const used = button && buttonsSaying(main, button.words)[button.turn];
  (used ?? main.querySelector('h1'))?.focus({ preventScroll: true });
}

/** Brings each new screen into view, and one that the shopper comes back to as they left it. */
export function useScrollPosition(screen: Screen): RefObject<HTMLElement | null> {
  const main = useRef<HTMLElement>(null);
  const previous = useRef(screen);

  useEffect(() => {
    // A step can be taken in a dialog, and then the button that opened that is the one to come back to.
    let used: HTMLElement | undefined;
    const note = ({ target }: FocusEvent): void => {
      if (target instanceof HTMLElement && main.current?.contains(target)) used = target;
    };
    addEventListener('focusin', note);
    const stop = useVisitStore.subscribe((now, before) => {
      if (now.visit === before.visit || !main.current) return;
      savePosition(before.visit, main.current, used);
      used = undefined;
    });
    return () => {
      removeEventListener('focusin', note);
      stop();
    };
  }, []);

  useEffect(() => {
    if (screen === previous.current) return;
    previous.current = screen;
    // It needs the new layout, which would otherwise lengthen the task that built the screen.
    requestAnimationFrame(() => main.current && restorePosition(main.current));
  }, [screen]);
  return main;
}
