// A trail that is recorded move by move, so that it holds the screens as they were shown, whatever changes later.
import type { Trail } from '../format/trail';
import { chosenIn, latestScreens, MOVES_PER_UNDO } from './record';

/** Adds a trail that starts on this one's last screen. */
export function extendTrail(trail: Trail, { screens: added, chosen }: Trail): Trail {
  const screens = [...trail.screens.slice(0, -1), ...added];
  return { ...trail, ...latestScreens(screens, trail.omitted ?? 0), chosen };
}

/** Takes steps back. Undefined if that leads to before the trail's first screen. */
export function rewindTrail(trail: Trail, steps: number): Trail | undefined {
  const last = trail.screens.at(-1 - steps);
  if (!last) return undefined;
  const earlier = trail.screens.slice(0, -1 - steps);
  return {
    ...trail,
    screens: [...earlier, { ...last, step: [] }],
    omitted: (trail.omitted ?? 0) + MOVES_PER_UNDO * steps,
    chosen: chosenIn(earlier.at(-1)?.step),
  };
}
