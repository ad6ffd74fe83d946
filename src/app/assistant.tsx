import clsx from 'clsx';
import type { ReactElement } from 'react';
import { CatalogNote } from '../features/catalogs/catalog-note';
import { ClosingView } from '../features/choice/choice-view';
import { NeedsPanel } from '../features/needs/needs-panel';
import { Announcement } from '../features/results/announcement';
import { SayBox } from '../features/say/say-box';
import { TrailsButton } from '../features/trails/trail-parts';
import { useScreen } from '../store/visit/screen';
import { visitKey } from '../store/visit/visit-key';
import { useVisitStore } from '../store/visit/visit-store';
import { Advice } from './advice';
import { Overlays } from './overlays';
import { ScreenFrame } from './screen-frame';
import { useArrival } from './use-arrival';
import { useDoubleClickGuard } from './use-double-click-guard';

export function Assistant(): ReactElement {
  const screen = useScreen();
  const visit = useVisitStore((store) => store.visit);
  const main = useArrival(screen);
  const guard = useDoubleClickGuard();
  return (
    <div {...guard} className="page-width flex items-start gap-10">
      {!screen.choice && <NeedsPanel />}
      <div
        className={clsx('min-w-0 flex-1 pt-5 pb-24 lg:pt-7 lg:pb-10', screen.choice && 'mx-auto max-w-4xl')}
      >
        {!screen.choice && <SayBox />}
        {/* Each screen gets new elements, so a press that began on the last one cannot end on this one. */}
        <ScreenFrame key={visitKey(visit)} ref={main}>
          {screen.choice ? <ClosingView choice={screen.choice} /> : <Advice />}
        </ScreenFrame>
        <footer className="mt-8">
          <CatalogNote />
          <TrailsButton />
          <Announcement />
        </footer>
      </div>
      <Overlays />
    </div>
  );
}
