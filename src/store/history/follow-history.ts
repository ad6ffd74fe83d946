// Keeps the visit and the browser's history in step, both ways.
import { afterPaint } from '../../ui/after-paint';
import { openDialogs } from '../../ui/open-dialogs';
import { describeOpenFailure } from '../catalog/open-catalog';
import { notify } from '../notices';
import { depthOf, useOverlay } from '../overlay';
import { writeRecord } from '../storage/local-records';
import { inTurn } from '../visit/change-visit';
import { currentVisit } from '../visit/stored-visit';
import { updateSaved } from '../visit/use-saved';
import { visitKey } from '../visit/visit-key';
import { useVisitStore, type VisitState } from '../visit/visit-store';
import { arrive, refreshOfflineCopy } from './arrival';
import { coversOfEntry, readEntry, writeEntry } from './entries';
import { productsIn, storedReferences } from '../visit/products-in';

/** The catalog and steps that the current entry stands for. */
let recorded: string | undefined;
/** Arrivals under way. Until they end, the entry is ahead of the screen. */
let arriving = 0;
/** Whether we have gone back ourselves, to take a cover's entry off, and await the browser. */
let uncovering = false;
let isDue = false;

function currentPosition(): string {
  const { catalog, visit } = useVisitStore.getState();
  return JSON.stringify([catalog?.source.key, visitKey(visit)]);
}

function storeLastVisit(): void {
  const { catalog } = useVisitStore.getState();
  if (catalog)
    writeRecord('visit', { ...currentVisit(catalog), overlay: null, saved: [] }, catalog.source.key);
}

function uncover(entries: number): void {
  uncovering = true;
  history.go(-entries);
}

function record(): void {
  isDue = false;
  const { catalog } = useVisitStore.getState();
  if (!catalog || arriving > 0 || uncovering) return;
  const visit = currentVisit(catalog);
  const bare = { ...visit, overlay: null };
  const depth = visit.overlay ? depthOf(visit.overlay) : Math.min(openDialogs.getState().closers.length, 1);

  if (recorded !== currentPosition()) {
    // A step takes the place of the cover that it was taken in.
    const { length } = coversOfEntry();
    if (length > 1) return uncover(length - 1);
    writeEntry(length === 1 ? 'replaceState' : 'pushState', bare, []);
    recorded = currentPosition();
    storeLastVisit();
    if (depth === 0) return;
  }

  const covers = coversOfEntry();
  const closed = covers.filter((cover) => cover > depth).length;
  if (closed > 0) return uncover(closed);
  if (depth === (covers.at(-1) ?? 0)) return writeEntry('replaceState', visit, covers);
  if (covers.length === 0) writeEntry('replaceState', bare, []);
  writeEntry('pushState', visit, [...covers, depth]);
}

/** One click can close a dialog and open another, and only where it ends is recorded. */
function recordSoon(): void {
  // React takes a closed dialog away in a microtask of its own, which has to come first.
  if (!isDue) queueMicrotask(() => queueMicrotask(record));
  isDue = true;
}

/** Shows what the current entry or address holds. */
export async function arriveAtEntry(destination = readEntry()): Promise<void> {
  arriving++;
  try {
    await inTurn(() => arrive(destination));
  } finally {
    arriving--;
    recorded = currentPosition();
    recordSoon();
  }
}

async function onPopState(): Promise<void> {
  if (uncovering) {
    uncovering = false;
    return record();
  }
  const destination = readEntry();
  const { isLink, value } = destination;
  const arrival = arriveAtEntry(destination);
  if (!value?.overlay) for (const close of openDialogs.getState().closers.toReversed()) close();
  try {
    await arrival;
    // Looking at someone's link does not replace the shopper's own last visit.
    if (!isLink) storeLastVisit();
  } catch (error) {
    notify('arrival', {
      tone: 'error',
      title: 'That step could not be shown',
      text: describeOpenFailure(error),
    });
  }
}

/** Writing history and storage would hold up a step's first frame, so it waits unless another step may follow first. */
function onVisitChange(now: VisitState, before: VisitState): void {
  if (isDue && now.waiting > before.waiting) record();
  if (now.visit !== before.visit && now.waiting === 1 && !isDue) {
    isDue = true;
    void afterPaint().then(() => isDue && record());
  } else if (now.visit !== before.visit || now.saved !== before.saved) recordSoon();
}

/** Describes what the shopper has just saved or reacted to. The address then carries the description too. */
async function describeNewProducts({ catalog, steps, saved }: VisitState, before: VisitState): Promise<void> {
  if (!catalog || (steps === before.steps && saved === before.saved)) return;
  await afterPaint();
  const ids = productsIn({ steps, saved, overlay: null });
  if (storedReferences(catalog.source.key, ids).length === ids.length) return;
  await (await import('./find-products')).lookUpProducts(catalog, ids);
  recordSoon();
}

export function followHistory(): void {
  // A step from a stacked view goes back through history, and the browser would undo the scroll to the new screen.
  history.scrollRestoration = 'manual';
  useVisitStore.subscribe(onVisitChange);
  // A product that could not be described now is described on the next arrival.
  useVisitStore.subscribe((now, before) => void describeNewProducts(now, before).catch(() => {}));
  useOverlay.subscribe(recordSoon);
  openDialogs.subscribe(recordSoon);
  addEventListener('popstate', () => void onPopState());
  addEventListener('storage', ({ key }) => key?.includes(':saved:') && updateSaved());
  // If the shop still cannot be reached, the copy stays in use.
  addEventListener('online', () => void refreshOfflineCopy().catch(() => {}));
}
