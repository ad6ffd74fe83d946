import clsx from 'clsx';
import { useEffect, useState, type ReactElement, type ReactNode, type Ref } from 'react';
import { StageContext, useStage, WHOLE } from '../ui/stages';
import { useVisitStore } from '../store/visit/visit-store';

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
