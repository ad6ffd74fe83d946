import { constants } from 'node:os';

const STOPS = ['SIGINT', 'SIGTERM', 'SIGHUP'] as const;

/** Puts off Ctrl+C and similar signals until the work in hand and then `tidy` are done. A second one stops at once. */
export function beforeStopping(tidy: () => Promise<void> = () => Promise.resolve()): void {
  for (const signal of STOPS) {
    process.once(signal, () => void tidy().finally(() => process.exit(128 + constants.signals[signal])));
  }
}
