import clsx from 'clsx';
import { startTransition, useEffect, useState, type ReactElement, type ReactNode, type Ref } from 'react';
import { useVisitStore } from '../store/visit/visit-store';
import { afterPaint } from '../ui/after-paint';
import { IN_VIEW, StageContext, WHOLE } from '../ui/stages';
import { positionToRestore } from './scroll-position';

const NOTICEABLE_MILLISECONDS = 300;

/** Whether a wait has lasted long enough to be shown. A delay in CSS would repaint the screen at once. */
function useIsSlow(isWaiting: boolean): boolean {
  const [isSlow, setSlow] = useState(false);
  useEffect(() => {
    if (!isWaiting) return undefined;
    const timer = setTimeout(() => setSlow(true), NOTICEABLE_MILLISECONDS);
    return () => {
      clearTimeout(timer);
      setSlow(false);
    };
  }, [isWaiting]);
  return isSlow;
}

/** Goes up by one with each painted frame. A screen that is come back to starts whole, to be scrolled. */
function useStage(): number {
  const [stage, setStage] = useState(() => (positionToRestore() ? WHOLE : 0));
  useEffect(() => {
    if (stage < IN_VIEW) void afterPaint().then(() => setStage(IN_VIEW));
    // What is out of view is drawn in slices, so that a tap on what is in view need not wait for it.
    else if (stage < WHOLE) void afterPaint().then(() => startTransition(() => setStage(WHOLE)));
  }, [stage]);
  return stage;
}

/** Holds one screen. It is busy until that is drawn whole, and again while the next is on its way. */
export function ScreenFrame({ ref, children }: { ref: Ref<HTMLElement>; children: ReactNode }): ReactElement {
  const isWaiting = useVisitStore(({ waiting }) => waiting > 0);
  const stage = useStage();
  return (
    <main
      ref={ref}
      aria-busy={isWaiting || stage < WHOLE}
      // The least height keeps the footer out of the groups' place.
      className={clsx(
        'transition-opacity',
        useIsSlow(isWaiting) && 'opacity-60',
        stage < WHOLE && 'min-h-dvh',
      )}
    >
      <StageContext value={stage}>{children}</StageContext>
    </main>
  );
}
