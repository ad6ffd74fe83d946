import { type ScreenInContext, screensInContext } from '../graphs/sub-trails';
import type { Trail } from '../format/trail';

/** A pick is only the best of one screen. The product that ends the visit beat everything that the shopper saw. */
const PICK_WORTH = 0.1;
const CHOICE_WORTH = 1;

/** One product preferred to the rest of its screen. */
export interface Vote extends ScreenInContext {
  pick: string;
  place: number;
  worth: number;
}

/** A pick from off the screen casts no vote, as nothing worthByEdge what it was up against. */
export function votesOf(trail: Trail): Vote[] {
  const screens = screensInContext(trail);
  const last = screens.findLast(({ pick }) => pick !== undefined);
  return screens.flatMap((screen) => {
    const { anchor, critiques, shown, pick } = screen;
    if (pick === undefined || !shown.includes(pick)) return [];
    const worth = screen === last && pick === trail.chosen ? CHOICE_WORTH : PICK_WORTH;
    return [{ anchor, critiques, shown, pick, place: shown.indexOf(pick), worth }];
  });
}
