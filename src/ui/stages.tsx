// A screen is drawn in three frames: its heading and top product, then what else is in view, then the rest. Drawing
// it all at once would keep a slow device from answering for three times as long, and every further frame costs too.
import { createContext, startTransition, use, useEffect, useState, type ReactNode } from 'react';
import { afterPaint } from './after-paint';
import { awaitedPlace } from '../app/places';

export const IN_VIEW = 1;
export const WHOLE = 2;

export const StageContext = createContext(WHOLE);

/** Goes up by one with each painted frame. A screen that is come back to starts whole, to be scrolled. */
export function useStage(): number {
  const [stage, setStage] = useState(() => (awaitedPlace() ? WHOLE : 0));
  useEffect(() => {
    if (stage < IN_VIEW) void afterPaint().then(() => setStage(IN_VIEW));
    // What is out of view is drawn in slices, so that a tap on what is in view need not wait for it.
    else if (stage < WHOLE) void afterPaint().then(() => startTransition(() => setStage(WHOLE)));
  }, [stage]);
  return stage;
}

export function FromStage({ stage, children }: { stage: number; children: ReactNode }): ReactNode {
  return use(StageContext) >= stage && children;
}
