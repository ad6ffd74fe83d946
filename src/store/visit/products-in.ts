import type { StoredReference, StoredVisit } from '../storage/formats';
import { readRecord } from '../storage/local-records';

/** The overlay's parameters that hold a product's id. */
export const PRODUCT_PARAMS = ['product', 'change'];

/** The ids that a visit holds: in its steps, among its saved products and in its overlay. */
export function productsIn({
  steps,
  saved,
  overlay,
}: Pick<StoredVisit, 'steps' | 'saved' | 'overlay'>): string[] {
  const reactedTo = steps.flatMap(({ actions }) =>
    actions.flatMap((act) => ('product' in act ? act.product : [])),
  );
  return [
    ...new Set([...saved, ...reactedTo, ...PRODUCT_PARAMS.flatMap((key) => overlay?.params[key] ?? [])]),
  ];
}

/** What this browser knows of these products, from when it last saw them. */
export function storedReferences(catalogKey: string, ids: readonly string[]): StoredReference[] {
  return readRecord('references', catalogKey)?.references.filter(({ id }) => ids.includes(id)) ?? [];
}

/** A visit that is fit to leave this browser or its catalog, as it describes its products itself. */
export function withReferences(visit: StoredVisit): StoredVisit {
  return { ...visit, references: storedReferences(visit.catalog?.key ?? '', productsIn(visit)) };
}
