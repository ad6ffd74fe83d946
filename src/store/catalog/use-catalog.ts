import { createContext, use, useMemo } from 'react';
import type { ShownAttribute } from '../../catalog/model/format';
import { formatCount } from '../../ui/sentence';
import { inSystem, type UnitSystem } from '../unit-system';
import type { OpenCatalog } from './open-catalog';
import { useUnits } from './use-units';

export interface CatalogInUse extends OpenCatalog {
  /** In the shopper's units, for whatever formats their values. */
  attributes: ShownAttribute[];
  attributeOf: (key: string) => ShownAttribute;
  /** "1 laptop", "1,204 laptops". */
  counted: (count: number) => string;
  /** The attribute that products are priced in, where the catalog has one. */
  price: ShownAttribute | undefined;
}

export const CatalogContext = createContext<CatalogInUse | null>(null);

function inUse(catalog: OpenCatalog, system: UnitSystem): CatalogInUse {
  const { noun } = catalog;
  const attributes = catalog.attributes.map((attribute) => inSystem(attribute, system));
  return {
    ...catalog,
    attributes,
    attributeOf: (key) => {
      const attribute = attributes.find((candidate) => candidate.key === key);
      if (!attribute) throw new Error(`The catalog has no attribute "${key}".`);
      return attribute;
    },
    counted: (count) => formatCount(count, noun.one, noun.many),
    price: attributes.find((attribute) => attribute.style === 'money'),
  };
}

/** The value for `CatalogContext`. */
export function useCatalogInUse(catalog: OpenCatalog | null): CatalogInUse | null {
  const system = useUnits((units) => units.system);
  return useMemo(() => catalog && inUse(catalog, system), [catalog, system]);
}

export function useCatalog(): CatalogInUse {
  const catalog = use(CatalogContext);
  if (!catalog) throw new Error('No catalog is open.');
  return catalog;
}
