import { useEffect, useRef, type RefObject } from 'react';
import type { Screen } from '../engine/model/screen';
import { leavePlace, takePlace } from './places';
import { useVisitStore } from '../store/visit/visit-store';

/** Brings each new screen into view, and one that the shopper comes back to as they left it. */
export function useArrival(screen: Screen): RefObject<HTMLElement | null> {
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
      leavePlace(before.visit, main.current, used);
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
    requestAnimationFrame(() => main.current && takePlace(main.current));
  }, [screen]);
  return main;
}
