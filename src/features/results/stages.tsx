// A screen is drawn a group at a time, so that what is in view does not wait for what lies below it.
import { createContext, use, useEffect, useState, type ReactNode } from 'react';
import { afterPaint } from '../../ui/after-paint';
import { useIsWide } from '../../ui/use-is-wide';

/** How many groups are drawn so far. */
export const StageContext = createContext(Infinity);

/** Goes up by one with each painted frame, until `last`. */
export function useStage(last: number): number {
  // On a narrow screen, the top product fills the view.
  const [stage, setStage] = useState(useIsWide() ? 1 : 0);
  useEffect(() => {
    if (stage < last) void afterPaint().then(() => setStage(stage + 1));
  }, [stage, last]);
  return stage;
}

export function FromStage({ stage, children }: { stage: number; children: ReactNode }): ReactNode {
  return use(StageContext) >= stage && children;
}
