import { useQuery } from '@tanstack/react-query';
import { openShop } from '../../../store/catalog/shop';
import type { Insights } from '../../../trails/insights/insights';
import { legendOf, type Legend } from '../trail-wording';

interface ShopLegend {
  legend: Legend;
  /** The catalog that the names come from, if it has any of the products. */
  shop?: string;
}

async function askShop(products: string[]): Promise<ShopLegend> {
  const { engine, attributes, source } = await openShop();
  try {
    const labels = await engine.ask([], { about: 'labels', products });
    // The trails of another catalog must not be read in this one's units and currency.
    if (labels.size === 0 && products.length > 0) return { legend: legendOf() };
    return { legend: legendOf(attributes, labels), shop: source.name };
  } finally {
    engine.stop();
  }
}

/** Names from the shop's catalog. Without it, keys and ids stand in. Undefined while it loads. */
export function useLegend({ critiques }: Insights): ShopLegend | undefined {
  const products = [
    ...new Set(critiques.flatMap(({ graph }) => graph.flatMap(({ from, to }) => [from, to]))),
  ];
  return useQuery({
    queryKey: ['legend', products],
    queryFn: () => askShop(products).catch((): ShopLegend => ({ legend: legendOf() })),
  }).data;
}
