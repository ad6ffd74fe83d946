import { likelyProductWithId } from '../../catalog/identity/likely-look-up';
import type { Catalog } from '../../catalog/model/types';
import type { Model } from '../format/model';
import { contextKey } from '../graphs/contexts';

type Context = Model['contexts'][number];

/** The model in the catalog's ids of today. Trails may have known one product by several, and those counts add up. */
export function withCurrentIds(model: Model, catalog: Catalog): Model {
  const current = (id: string): string => catalog.ids[likelyProductWithId(catalog, id) ?? -1] ?? id;
  const merged = new Map<string, { context: Context; edges: Map<string, Context['edges'][number]> }>();
  for (const stored of model.contexts) {
    const context = stored.anchor === undefined ? stored : { ...stored, anchor: current(stored.anchor) };
    const key = contextKey(context);
    if (!merged.has(key)) merged.set(key, { context, edges: new Map() });
    const { edges } = merged.get(key)!;
    for (const [id, trails, worth, expected] of stored.edges) {
      const product = current(id);
      const sum = edges.get(product) ?? [product, 0, 0, 0];
      edges.set(product, [product, sum[1] + trails, sum[2] + worth, sum[3] + expected]);
    }
  }
  const contexts = Array.from(merged.values(), ({ context, edges }) => ({
    ...context,
    edges: [...edges.values()],
  }));
  return { ...model, contexts };
}
