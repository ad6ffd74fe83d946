import { useState } from 'react';
import type { Plot } from '../../engine/explain/plot';
import type { Product } from '../../engine/model/screen';
import { useAnswer } from '../../store/visit/use-answer';

export interface Selection {
  point: number;
  product: Product | undefined;
  /** The product follows the point a moment later. */
  isStale: boolean;
  select: (point: number) => void;
}

/** The selected product stays selected when the axes change. At first it is the best-ranked one. */
export function useSelection({ products }: Plot): Selection {
  const [chosen, setChosen] = useState(-1);
  const point = Math.max(products.indexOf(chosen), 0);
  const { data, isPlaceholderData } = useAnswer(
    { about: 'productsAt', indices: [products[point]!] },
    { keepPrevious: true },
  );
  return {
    point,
    product: data?.[0],
    isStale: !data || isPlaceholderData,
    select: (next) => setChosen(products[next] ?? -1),
  };
}
