// A typed array's own `map` and `reduce` box every number, which in a cycle costs more than the arithmetic.

export function tabulate(size: number, figureAt: (at: number) => number): Float64Array {
  const figures = new Float64Array(size);
  for (let at = 0; at < size; at++) figures[at] = figureAt(at);
  return figures;
}

export function sum(figures: Float64Array): number {
  let total = 0;
  for (let at = 0; at < figures.length; at++) total += figures[at]!;
  return total;
}

/** Multiplies in place. */
export function scaled(figures: Float64Array, factor: number): Float64Array {
  for (let at = 0; at < figures.length; at++) figures[at]! *= factor;
  return figures;
}
