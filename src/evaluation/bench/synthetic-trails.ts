import { randomUUID } from 'node:crypto';
import { type Trail, TRAIL_VERSION, type TrailAction } from '../../trails/format/trail';
import { PLACES_ON_SCREEN } from '../method';
import { indexBelow, oneOf, randomFor } from '../random';

const PRODUCTS = 10_000;
const ATTRIBUTES = ['price', 'weight', 'cpu', 'gpu', 'ram', 'storage', 'screen', 'batteryLife'];
const MOST_REACTIONS = 5;

/** Lines of a trail file, made far quicker than the engine could. They have the shape of trails and no meaning. */
export function* syntheticTrails(count: number): Iterable<string> {
  const random = randomFor('synthetic trails');
  // A few products are on most screens, and most are on a few.
  const product = (): string => String(Math.floor(PRODUCTS * random() ** 3)).padStart(8, '0');
  const react = (id: string): TrailAction =>
    random() < 0.5
      ? { do: 'pick', product: id }
      : {
          do: 'critique',
          product: id,
          attribute: oneOf(random, ATTRIBUTES),
          direction: oneOf(random, ['lower', 'higher'] as const),
        };
  for (let made = 0; made < count; made++) {
    const reactions = 1 + indexBelow(random, MOST_REACTIONS);
    const screens = Array.from({ length: reactions + 1 }, (_, at) => {
      const shown = Array.from({ length: PLACES_ON_SCREEN }, product);
      return { shown, step: at < reactions ? [react(oneOf(random, shown))] : [] };
    });
    const trail: Trail = { version: TRAIL_VERSION, id: randomUUID(), simulated: true, screens, chosen: null };
    yield `${JSON.stringify(trail)}\n`;
  }
}
