// A SKU is matched as a whole, and never through a typo: one that is a digit off is another product.
import type { Catalog } from '../../catalog/model/types';
import { memoised } from '../../catalog/model/memoised';
import { createSearch } from './search';

/** Fewer characters begin too many SKUs to mean any. */
const SHORTEST_BEGINNING = 4;

const bare = (text: string): string => text.toLowerCase().replace(/[^\p{L}\p{N}]/gu, '');

const bareSkus = memoised(({ skus = [] }: Catalog) => skus.map((sku = '') => bare(sku)));

/** The products whose SKU is a text, and those whose SKU begins with it. Case and punctuation only break ties. */
function findSkus(catalog: Catalog, text: string): { whole: number[]; begun: number[] } {
  const [skus, sought] = [bareSkus(catalog), bare(text)];
  const [whole, begun]: [number[], number[]] = [[], []];
  skus.forEach((sku, product) => {
    if (sought && sku === sought) whole.push(product);
    else if (sought.length >= SHORTEST_BEGINNING && sku.startsWith(sought)) begun.push(product);
  });
  const typed = text.trim();
  function likeness(product: number): number {
    const sku = catalog.skus![product]!;
    return Number(sku === typed) + Number(sku.toLowerCase() === typed.toLowerCase());
  }
  return { whole: whole.sort((a, b) => likeness(b) - likeness(a)), begun };
}

/** What the search box finds, best first: by SKU, then by name, then by the beginning of a SKU. */
export function searchWithSkus(catalog: Catalog, text: string, limit: number): number[] {
  const { whole, begun } = findSkus(catalog, text);
  const named = createSearch(catalog)(text, limit);
  return [...new Set([...whole, ...named, ...begun.slice(0, limit)])].slice(0, limit);
}
