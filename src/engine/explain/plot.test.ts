import fc from 'fast-check';
import { expect, test } from 'vitest';
import { frontierOf, plotOf } from './plot';
import { forAnyVisit } from './visits.fixture';

test('the frontier agrees with comparing every pair of points', () => {
  const sign = fc.constantFrom(-1, 0, 1);
  const points = fc.array(fc.tuple(fc.nat(9), fc.nat(9)), { maxLength: 40 });
  fc.assert(
    fc.property(points, sign, sign, (pairs, ...signs) => {
      const covers = (a, b) =>
        signs.every((way, axis) => (way === 0 ? a[axis] === b[axis] : (a[axis] - b[axis]) * way >= 0));
      const unbeaten = [...pairs.keys()].filter((at) =>
        pairs.every((rival, other) => !covers(rival, pairs[at]) || (covers(pairs[at], rival) && other >= at)),
      );
      const [x, y] = signs.map((way, axis) => ({ sign: way, values: pairs.map((pair) => pair[axis]) }));
      const along = y.sign === 0 ? y : x;
      const expected = signs.some(Boolean) ? unbeaten.sort((a, b) => along.values[a] - along.values[b]) : [];
      expect(frontierOf(pairs.keys(), x, y)).toEqual(expected);
    }),
    { seed: 6, numRuns: 500 },
  );
});

test('each product that lists both values and breaks no must is a point, matches first', () => {
  forAnyVisit(({ cycle, rows, isMatch, isWithinMusts }) => {
    const { products, xs, ys, matches, frontier, unlisted } = plotOf(cycle, 'price', 'weight', true);
    const ids = Array.from(products, (product) => rows[product].id);
    const allowed = rows.filter(isWithinMusts);
    const listed = allowed.filter(({ weight }) => weight !== undefined);
    expect(new Set(ids.map((id, at) => [id, xs[at], ys[at], at < matches].join()))).toEqual(
      new Set(listed.map((row) => [row.id, row.price, row.weight, isMatch(row)].join())),
    );
    expect(unlisted).toBe(allowed.length - listed.length);
    expect(frontier.every((point) => point < (matches || ids.length))).toBe(true);
  });
});

test('the top product and the products that each group shows are marked where they have both values', () => {
  forAnyVisit(({ cycle, rows, screen: { top, groups } }) => {
    const plot = plotOf(cycle, 'price', 'weight', true);
    const idAt = (point) => rows[plot.products[point]]?.id;
    const drawn = (products) =>
      products.filter((one) => one?.values.weight !== undefined).map(({ id }) => id);
    expect(idAt(plot.top)).toBe(drawn([top])[0]);
    expect(plot.groups.map((points) => points.map(idAt))).toEqual(
      groups.map(({ products, shown }) => drawn(products.slice(0, shown))),
    );
  });
});
