import { setImmediate } from 'node:timers/promises';
import type { Trail } from '../trails/format/trail';
import { keepLongest } from '../trails/format/trail-file';

const BATCH_SIZE = 200;

/** A commit waits for the disk, so trails that arrive together share one. Each caller still waits for its own. */
export function inBatches(commit: (trails: Trail[]) => Promise<unknown>): (trail: Trail) => Promise<void> {
  let open: { trails: Map<string, Trail>; committed: Promise<void> } | undefined;

  async function commitSoon(trails: Map<string, Trail>): Promise<void> {
    await setImmediate();
    if (open?.trails === trails) open = undefined;
    // Copies that lock rows in the same order cannot deadlock.
    await commit([...trails.values()].sort((a, b) => (a.id < b.id ? -1 : 1)));
  }

  return (trail) => {
    if (!open || open.trails.size >= BATCH_SIZE) {
      const trails = new Map<string, Trail>();
      open = { trails, committed: commitSoon(trails) };
    }
    keepLongest(open.trails, trail);
    return open.committed;
  };
}
