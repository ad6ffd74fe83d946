import { Download, Trash2 } from 'lucide-react';
import type { ReactElement } from 'react';
import { Button } from '../../ui/button';
import { Dialog } from '../../ui/dialog';
import { INSIGHTS_ADDRESS } from './insights-address';
import { useOverlay } from '../../store/overlay';
import { ConsentSwitch } from './consent-switch';
import { MOST_TRAILS } from '../../store/trails/stored-trails';
import { TrailEntry } from './trail-entry';
import { useOwnTrails } from './use-own-trails';

export function TrailsDialog(): ReactElement {
  const { close } = useOverlay();
  const { trails, exportAll, eraseAll } = useOwnTrails();
  const isEmpty = trails.length === 0;
  return (
    <Dialog
      title="Your trails"
      onClose={close}
      footer={
        <div className="flex w-full flex-wrap items-center gap-2">
          <Button size="small" icon={Download} unavailable={isEmpty} onClick={exportAll}>
            Export
          </Button>
          <Button size="small" icon={Trash2} unavailable={isEmpty} onClick={eraseAll}>
            Erase all
          </Button>
          <a
            href={INSIGHTS_ADDRESS}
            className="ml-auto py-1.5 text-[0.8125rem] font-medium text-accent underline underline-offset-4"
          >
            Trail insights
          </a>
        </div>
      }
    >
      <div className="flex flex-col gap-4 py-4 text-sm">
        <p className="text-muted">
          A trail is the steps of a visit and the products that each screen showed. It holds no typed words,
          no time and nothing that names you. This browser keeps your latest {MOST_TRAILS}.
        </p>
        <ConsentSwitch />
      </div>
      {trails.map((entry, at) => (
        <TrailEntry key={entry.trail.id} entry={entry} open={at === 0} />
      ))}
      <output className="block text-center text-sm text-muted not-empty:pt-4 not-empty:pb-8">
        {isEmpty && 'There are no trails in this browser.'}
      </output>
    </Dialog>
  );
}
