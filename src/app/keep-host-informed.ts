import { announce } from '../store/embedding/events';
import { tellHost } from '../store/embedding/greeting';
import { useVisitStore } from '../store/visit/visit-store';
import { openDialogs } from '../ui/open-dialogs';

/** A dialog or a new screen may lie in a part of the frame that the host has scrolled away. */
function askToBeSeen(): void {
  if (document.hasFocus()) tellHost({ weighup: 'reveal' });
}

export function keepHostInformed(): void {
  openDialogs.subscribe((now, before) => {
    if (now.closers.length > before.closers.length) askToBeSeen();
  });
  useVisitStore.subscribe(({ catalog, visit }, before) => {
    if (!catalog || visit === before.visit) return;
    if (before.catalog) askToBeSeen();
    else announce('start', catalog, { steps: visit.length });
  });
}
