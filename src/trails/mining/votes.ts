import { type Offer, offersOf } from '../graphs/sub-trails';
import type { Trail } from '../format/trail';

/** A pick is only the best of one screen. The product that ends the visit beat everything that the shopper saw. */
const PICK_WORTH = 0.1;
const CHOICE_WORTH = 1;

/** One product preferred to the rest of its screen. */
export interface Vote extends Offer {
  pick: string;
  place: number;
  worth: number;
}

/** A pick from off the screen casts no vote, as nothing says what it was up against. */
export function votesOf(trail: Trail): Vote[] {
  const offers = offersOf(trail);
  const last = offers.findLast(({ pick }) => pick !== undefined);
  return offers.flatMap((offer) => {
    const { anchor, critiques, shown, pick } = offer;
    if (pick === undefined || !shown.includes(pick)) return [];
    const worth = offer === last && pick === trail.chosen ? CHOICE_WORTH : PICK_WORTH;
    return [{ anchor, critiques, shown, pick, place: shown.indexOf(pick), worth }];
  });
}
