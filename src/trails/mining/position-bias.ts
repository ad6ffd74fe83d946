// Being shown is not being chosen: whatever sits high on a screen collects picks. This measures what a
// place earns by itself, so that a product gets credit only for the rest.
import type { Vote } from './votes';

interface Run {
  worth: number;
  showings: number;
  places: number;
}

/** Per place on screen, what it has earned so far. */
export type Earnings = Run[];

export function addEarnings(earnings: Earnings, { shown, place, worth }: Vote): void {
  for (let at = 0; at < shown.length; at++)
    (earnings[at] ??= { worth: 0, showings: 0, places: 1 }).showings++;
  earnings[place]!.worth += worth;
}

function rateOf({ worth, showings }: Run): number {
  return worth / showings;
}

/**
 * Per place, the worth to expect from one showing. Attention only falls down a screen, so a place that beats
 * an earlier one is pooled with it (isotonic regression). Otherwise a favourite that always has the same
 * place would pass for the effect of that place.
 */
export function attentionFrom(earnings: Earnings): number[] {
  const runs: Run[] = [];
  for (let run of earnings) {
    while (runs.length > 0 && rateOf(runs.at(-1)!) < rateOf(run)) {
      const { worth, showings, places } = runs.pop()!;
      run = { worth: worth + run.worth, showings: showings + run.showings, places: places + run.places };
    }
    runs.push(run);
  }
  return runs.flatMap((run) => Array.from({ length: run.places }, () => rateOf(run)));
}
