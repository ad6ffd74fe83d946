import { useEffect, useRef, type RefObject } from 'react';
import type { Screen } from '../engine/screen';

/** Brings each new screen into view, and moves the focus to its heading if the control that had it is gone. */
export function useArrival(screen: Screen): RefObject<HTMLElement | null> {
  const main = useRef<HTMLElement>(null);
  const previous = useRef(screen);
  useEffect(() => {
    if (screen === previous.current) return;
    previous.current = screen;
    // Both need the new layout, which would otherwise lengthen the task that built the screen.
    requestAnimationFrame(() => {
      window.scrollTo({ top: 0 });
      if (document.activeElement === document.body)
        main.current?.querySelector('h1')?.focus({ preventScroll: true });
    });
  }, [screen]);
  return main;
}
