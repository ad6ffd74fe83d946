// A screen is drawn in three frames: its heading and top product, then what else is in view, then the rest. Drawing
// it all at once would keep a slow device from answering for three times as long, and every further frame costs too.
import { createContext, use, type ReactNode } from 'react';

export const IN_VIEW = 1;
export const WHOLE = 2;

export const StageContext = createContext(WHOLE);

export function FromStage({ stage, children }: { stage: number; children: ReactNode }): ReactNode {
  return use(StageContext) >= stage && children;
}
