import { afterPaint } from '../../ui/after-paint';
import { readRecord } from '../storage/local-records';
import { useVisitStore } from '../visit/visit-store';

/** Records every move. The recorder loads with the first one, and no failure of it reaches the shopper. */
export function followTrails(): void {
  let recording: Promise<unknown> = Promise.resolve();
  useVisitStore.subscribe(({ catalog, visit }, before) => {
    if (!catalog) return;
    if (catalog !== before.catalog) {
      // Trails may be waiting from last time.
      if (readRecord('consent', catalog.source.key)?.agreed)
        import('./sending').then(({ sendDue }) => sendDue()).catch(() => {});
    } else if (visit !== before.visit) {
      recording = Promise.all([recording, afterPaint()])
        .then(async () => (await import('./recording')).recordMove(catalog, before.visit, visit))
        .catch(() => {});
    }
  });
}
