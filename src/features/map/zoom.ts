import type { Plot } from '../../engine/explain/plot';

/** Around the products of the screen: a share of the room that they take, and of their value where that is none. */
const MARGIN = { ofSpan: 0.3, ofValue: 0.05 };

function rangeOf(values: Float64Array, points: number[]): [number, number] {
  const own = points.map((point) => values[point]!);
  const [low, high] = [Math.min(...own), Math.max(...own)];
  const margin = Math.max(MARGIN.ofSpan * (high - low), MARGIN.ofValue * Math.abs(high));
  // Towards zero lie many products that are nothing like these.
  return [low - Math.min(margin, MARGIN.ofSpan * Math.abs(low)), high + margin];
}

/** The part of a plot that lies around the products of the screen. The frontier stays that of the whole. */
export function zoomedIn(plot: Plot): Plot {
  const { products, xs, ys, top, groups } = plot;
  const shown = [top ?? 0, ...groups.flat()];
  const [[west, east], [south, north]] = [rangeOf(xs, shown), rangeOf(ys, shown)];
  const near = {
    products: new Uint32Array(products.length),
    xs: new Float64Array(products.length),
    ys: new Float64Array(products.length),
  };
  const places = new Int32Array(products.length).fill(-1);
  let count = 0;
  let matches = 0;
  for (let point = 0; point < products.length; point++) {
    if (xs[point]! < west || xs[point]! > east || ys[point]! < south || ys[point]! > north) continue;
    near.products[count] = products[point]!;
    near.xs[count] = xs[point]!;
    near.ys[count] = ys[point]!;
    places[point] = count++;
    if (point < plot.matches) matches++;
  }
  const moved = (points: number[]): number[] => points.map((point) => places[point]!).filter((at) => at >= 0);
  return {
    ...plot,
    products: near.products.subarray(0, count),
    xs: near.xs.subarray(0, count),
    ys: near.ys.subarray(0, count),
    matches,
    frontier: moved(plot.frontier),
    top: top === undefined ? undefined : places[top],
    groups: groups.map(moved),
  };
}
