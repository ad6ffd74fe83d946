// The only place where the page knows laptops: which specs introduce one, and how it is drawn.
import type { Product } from '../../engine/model/screen';
import { useCatalog } from '../../store/catalog/use-catalog';

/** Other goods can have a screen or a weight too, so the attributes do not tell. */
export function useSellsLaptops(): boolean {
  return useCatalog().noun.one === 'laptop';
}

/** Enough to tell configurations of one model apart. */
export const SPEC_LINE = ['screen', 'cpu', 'ram', 'storage', 'gpu'];

export const HEADLINE_SPECS = [
  'cpu',
  'gpu',
  'ram',
  'storage',
  'screen',
  'resolution',
  'weight',
  'batteryLife',
  'batteryCapacity',
];

/** "Refurbished", or whatever else a product is that is not new. A shopper must not find that out late. */
export function conditionOf({ values: { condition } }: Product): string | undefined {
  return typeof condition === 'string' && condition !== 'New' ? condition : undefined;
}

/** Muted hues that sit well together. */
const HUES = [175, 215, 250, 290, 25];

export interface Likeness {
  inches: number | undefined;
  aspect: number;
  hue: number;
}

function aspectOf(resolution = ''): number {
  const [, across, down] = /(\d+)\s*×\s*(\d+)/.exec(resolution) ?? [];
  const aspect = Number(across) / Number(down);
  return aspect >= 1.5 && aspect <= 1.8 ? aspect : 1.6;
}

export function likenessOf({ name, values, details }: Product): Likeness {
  let hash = 0;
  for (const letter of name) hash = (hash * 31 + letter.charCodeAt(0)) % 9973;
  return {
    inches: typeof values.screen === 'number' ? values.screen : undefined,
    aspect: aspectOf(details.resolution),
    hue: HUES[hash % HUES.length] ?? 0,
  };
}

/** Some shops pack every spec into the name, which then needs smaller type. */
export const hasLongName = ({ name }: Product): boolean => name.length > 60;
