// A screen's first frame holds its heading and top product, and each later one adds a group. Drawing it all at once
// would keep a slow device from answering for several times as long.
import { createContext, use, useEffect, useState, type ReactNode } from 'react';
import { afterPaint } from '../../ui/after-paint';
import { awaitedPlace } from '../visit/places';

/** How many groups are drawn so far. */
export const StageContext = createContext(Infinity);

/** Goes up by one with each painted frame, until `last`. A screen that is come back to starts whole, to be scrolled. */
export function useStage(last: number): number {
  const [stage, setStage] = useState(() => (awaitedPlace() ? last : 0));
  useEffect(() => {
    if (stage < last) void afterPaint().then(() => setStage(stage + 1));
  }, [stage, last]);
  return stage;
}

export function FromStage({ stage, children }: { stage: number; children: ReactNode }): ReactNode {
  return use(StageContext) >= stage && children;
}
