export interface ScoredProduct {
  product: number;
  score: number;
}

/**
 * The `size` best-scoring products, best first, with at most `perModel` configurations of one model.
 * One pass, in which nearly every product is turned away by a single comparison.
 */
export function topScoring(
  products: ArrayLike<number>,
  scores: Float64Array,
  { size, models, perModel = size }: { size: number; models: Uint32Array; perModel?: number },
): ScoredProduct[] {
  const best: ScoredProduct[] = [];
  let bar = -Infinity;
  for (let at = 0; at < scores.length; at++) {
    const score = scores[at]!;
    if (score <= bar) continue;
    const product = products[at]!;
    let place = 0;
    let siblings = 0;
    let weakestSibling = 0;
    for (let rank = 0; rank < best.length; rank++) {
      if (best[rank]!.score >= score) place = rank + 1;
      if (models[best[rank]!.product] !== models[product]) continue;
      siblings++;
      weakestSibling = rank;
    }
    if (siblings >= perModel) {
      if (weakestSibling < place) continue;
      best.splice(weakestSibling, 1);
    }
    best.splice(place, 0, { product, score });
    if (best.length > size) best.pop();
    if (best.length === size) bar = best[size - 1]!.score;
  }
  return best;
}
