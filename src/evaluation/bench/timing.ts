import { median } from 'simple-statistics';

/** A piece of work to time. `prepare` runs before each turn, off the clock. */
export interface Job {
  prepare?: (turn: number) => unknown;
  run: (turn: number) => unknown;
}

/**
 * Median milliseconds per job. Jobs take turns in rounds, so that a busy moment slows them all alike, and
 * the first round only warms up.
 */
export async function medianTimes(
  jobs: ReadonlyMap<string, Job>,
  turns: number,
  rounds = 3,
): Promise<Map<string, number>> {
  const times = new Map([...jobs.keys()].map((name): [string, number[]] => [name, []]));
  for (let round = 0; round <= rounds; round++) {
    for (const [name, { prepare, run }] of jobs) {
      for (let turn = 0; turn < turns; turn++) {
        prepare?.(turn);
        const start = performance.now();
        const result = run(turn);
        if (result instanceof Promise) await result;
        if (round > 0) times.get(name)!.push(performance.now() - start);
      }
    }
  }
  return new Map([...times].map(([name, list]) => [name, median(list)]));
}

export function threeDigits(figure: number): number {
  return +figure.toPrecision(3);
}
