import { expect, test } from 'vitest';
import { zoomedIn } from './zoom';

test('zooming in keeps what the screen shows and its neighbours, and promotes nothing to the frontier', () => {
  const near = zoomedIn({
    products: Uint32Array.of(10, 11, 12, 13, 14),
    xs: Float64Array.of(900, 200, 1000, 5000, 1020),
    ys: Float64Array.of(16, 64, 32, 16, 16),
    matches: 3,
    frontier: [1],
    top: 0,
    groups: [[2], []],
  });
  expect([...near.products]).toEqual([10, 12, 14]);
  expect([...near.xs]).toEqual([900, 1000, 1020]);
  expect(near).toMatchObject({ matches: 2, frontier: [], top: 0, groups: [[1], []] });
});
