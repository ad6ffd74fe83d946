import fc from 'fast-check';
import { expect, test } from 'vitest';
import { distanceBetween, PIN_RADIUS, placePins } from './pin-placement';

const PHONE = { left: 45, right: 328, top: 0, bottom: 220 };

test('pins stay in the frame and apart, however their products crowd', () => {
  const centre = fc.record({ x: fc.integer({ min: 60, max: 300 }), y: fc.integer({ min: 14, max: 200 }) });
  const offsets = fc.array(fc.array(fc.tuple(fc.nat(8), fc.nat(8)), { minLength: 1, maxLength: 3 }), {
    minLength: 4,
    maxLength: 4,
  });
  fc.assert(
    fc.property(centre, offsets, (star, groups) => {
      const members = groups.map((group) => group.map(([x, y]) => ({ x: star.x + x, y: star.y + y })));
      const marks = members.flat().map((spot) => ({ ...spot, clearance: 16 }));
      const pins = placePins(members, star, marks, PHONE);
      for (const [at, pin] of pins.entries()) {
        expect(
          Math.min(pin.x - PHONE.left, PHONE.right - pin.x, pin.y, PHONE.bottom - pin.y),
        ).toBeGreaterThanOrEqual(PIN_RADIUS);
        for (const other of [star, ...pins.slice(0, at)])
          expect(distanceBetween(pin, other)).toBeGreaterThan(24);
        for (const mark of marks) expect(distanceBetween(pin, mark)).toBeGreaterThanOrEqual(16);
      }
    }),
    { seed: 6 },
  );
});

test('a pin with room stands beside its product, and a group that is off the map has none', () => {
  const product = { x: 200, y: 100 };
  const [none, pin] = placePins([[], [product]], undefined, [], PHONE);
  expect(none).toBeUndefined();
  expect(distanceBetween(pin, product)).toBeCloseTo(24);
});
