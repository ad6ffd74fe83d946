import type { Critique, Screen } from '../../engine/model/screen';
import { backOff } from './back-off';
import type { Model } from '../format/model';
import { idsShownOn } from '../recording/record';
import { critiqueKey } from '../graphs/sub-trails';

/** A model may be mined with less support, but "often" takes at least a handful. */
const FEWEST_TRAILS = 5;
/** Whatever is on top is picked a lot, so a product must beat its places on screen by this much. */
const LEAST_LIFT = 1.25;

/** The evidence for "Often picked by shoppers who wanted something lighter". */
export interface OftenPick {
  critique: Critique;
  /** The real visits that picked the product after the same critique of any product. */
  trails: number;
}

/** By id, the products on a screen that may carry that label for a critique of the last step. */
export function oftenPicked(
  { contexts, simulated, influence }: Model,
  screen: Screen,
): Map<string, OftenPick> {
  const picks = new Map<string, OftenPick>();
  if (simulated || influence === 0) return picks;
  const shown = new Set(idsShownOn(screen));
  for (const critique of screen.binding) {
    const key = critiqueKey(critique);
    const context = contexts.find((other) => other.anchor === undefined && other.critique === key);
    for (const [product, trails, worth, expected] of context?.edges ?? []) {
      const isOften = trails >= FEWEST_TRAILS && backOff(worth, expected, 1) >= LEAST_LIFT;
      const isStrongest = trails > (picks.get(product)?.trails ?? 0);
      if (shown.has(product) && isOften && isStrongest) picks.set(product, { critique, trails });
    }
  }
  return picks;
}
