// Trails that say nothing true about products. Each is an honest one with other reactions on its screens.
import type { Trail, TrailAction } from '../../trails/format/trail';
import { oneOf, type Random } from '../random';

function redirect(trail: Trail, react: (shown: string[]) => { shown: string[]; product: string }): Trail {
  let chosen: string | null = null;
  const screens = trail.screens.map((screen) => {
    if (screen.shown.length === 0) return screen;
    const { shown, product } = react(screen.shown);
    if (screen.step.some((action) => action.do === 'choose')) chosen = product;
    const step = screen.step.map((action): TrailAction =>
      'product' in action ? { ...action, product } : action,
    );
    return { ...screen, shown, step };
  });
  return { ...trail, screens, chosen };
}

export function atRandom(trail: Trail, random: Random): Trail {
  return redirect(trail, (shown) => ({ shown, product: oneOf(random, shown) }));
}

/** Claims that the product came last on every screen and won all the same, which earns it the most. */
export function pushing(trail: Trail, product: string): Trail {
  return redirect(trail, (shown) => ({
    shown: [...shown.filter((id) => id !== product).slice(1), product],
    product,
  }));
}
