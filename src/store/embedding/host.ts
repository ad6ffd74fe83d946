// The page's side of public/embed.js: what a page that frames this one is told.
import type { Product } from '../../engine/model/screen';
import { openDialogs } from '../../ui/open-dialogs';
import type { OpenCatalog } from '../catalog/open-catalog';
import { isImported } from '../catalog/source';
import { useVisitStore } from '../visit/visit-store';
import { isEmbedded, tellHost } from './greeting';

/** A dialog or a new screen may lie in a part of the frame that the host has scrolled away. */
function askToBeSeen(): void {
  if (document.hasFocus()) tellHost({ weighup: 'reveal' });
}

export function keepInHostsView(): void {
  if (!isEmbedded) return;
  openDialogs.subscribe((now, before) => {
    if (now.closers.length > before.closers.length) askToBeSeen();
  });
  useVisitStore.subscribe((now, before) => {
    if (before.catalog && now.visit !== before.visit) askToBeSeen();
  });
}

/** Call it on the press itself: a choice that comes back with a reload or a link must not fill a basket again. */
export function tellChoice({ source }: OpenCatalog, { id, name, values, link }: Product): void {
  // A file that the shopper opened is none of the host's business.
  if (isImported(source)) return;
  tellHost({ weighup: 'choose', product: { id, name, values, link: link ?? null } });
}
