import { backOff } from './back-off';
import { contextKey, contextsOf } from '../graphs/contexts';
import type { Model } from '../format/model';

/** However many trails push a product, it stays within this factor of one that has none. */
const MAX_LIFT = 10;

/** After a reaction, how many times more each product is picked than its places on screen predict. */
export type Lifts = (anchor: string | undefined, critiques: readonly string[]) => Map<string, number>;

/** The default ranker, with a product's showings as its chances. A product that is left out has 1. */
export function liftsFrom(contexts: Model['contexts']): Lifts {
  const edgesByKey = new Map(contexts.map((context) => [contextKey(context), context.edges]));
  return (anchor, critiques) => {
    const lifts = new Map<string, number>();
    for (const context of contextsOf(anchor, critiques)) {
      for (const [product, , worth, expected] of edgesByKey.get(contextKey(context)) ?? []) {
        const lift = backOff(worth, expected, lifts.get(product) ?? 1);
        lifts.set(product, Math.min(Math.max(lift, 1 / MAX_LIFT), MAX_LIFT));
      }
    }
    return lifts;
  };
}
