// A trail that is recorded move by move, so that it holds the screens as they were shown, whatever changes later.
import { MAX_SCREENS, type Trail } from '../format/trail';

/** Adds a trail that starts on this one's last screen. */
export function extendTrail(trail: Trail, { screens: added, chosen }: Trail): Trail {
  const screens = [...trail.screens.slice(0, -1), ...added];
  const kept = screens.slice(-MAX_SCREENS);
  const omitted = (trail.omitted ?? 0) + screens.length - kept.length;
  return { ...trail, screens: kept, omitted: omitted || undefined, chosen };
}

/** Takes steps back. Undefined if that leads to before the trail's first screen. */
export function rewindTrail(trail: Trail, steps: number): Trail | undefined {
  const last = trail.screens.at(-1 - steps);
  if (!last) return undefined;
  const earlier = trail.screens.slice(0, -1 - steps);
  return {
    ...trail,
    screens: [...earlier, { ...last, step: [] }],
    omitted: (trail.omitted ?? 0) + 2 * steps,
    chosen: earlier.at(-1)?.step.findLast((action) => action.do === 'choose')?.product ?? null,
  };
}
