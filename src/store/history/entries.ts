// This tab's history. Each step has an entry, which holds the whole visit, so tabs never overwrite each other.
// Each overlay or dialog that covers the screen has one more entry on top of the step's, for Back to take off.
import { isImported } from '../catalog/source';
import type { StoredVisit } from '../storage/formats';
import { fromLink, toLink } from '../storage/link';
import { restore } from '../storage/restore';
import type { Destination } from './arrival';
import { withReferences } from '../visit/products-in';

interface Entry {
  visit: StoredVisit;
  /** How many views were stacked up at each entry since the step's, this one included. */
  covers: number[];
}

const entry = (): Partial<Entry> | null => history.state as Partial<Entry> | null;

export function coversOfEntry(): number[] {
  const covers = entry()?.covers;
  return Array.isArray(covers) ? covers : [];
}

export function readEntry(): Destination {
  const own = restore('visit', entry()?.visit);
  if (own.value) return { ...own, isLink: false };
  const link = fromLink(location.hash);
  return link ? { ...link, isLink: true } : { damaged: false, isLink: false };
}

export function writeEntry(how: 'pushState' | 'replaceState', visit: StoredVisit, covers: number[]): void {
  const needsNoFragment =
    visit.steps.length === 0 && !visit.overlay && !(visit.catalog && isImported(visit.catalog));
  const address = new URL(location.href);
  address.hash = needsNoFragment ? '' : toLink(withReferences(visit)).fragment;
  try {
    history[how]({ visit, covers } satisfies Entry, '', address);
  } catch {
    // Safari refuses a burst of entries. The next one holds the whole visit again.
  }
}
