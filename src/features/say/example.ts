import { formatValue } from '../../catalog/model/format';
import type { Facet } from '../../engine/model/screen';
import { presentationOf } from '../../profiles/presentation';
import type { CatalogInUse } from '../../store/catalog/use-catalog';

function middlePrice({ price, size }: CatalogInUse, facets: Facet[]): string | undefined {
  const facet = facets.find(({ attribute }) => attribute === price?.key);
  const middle = facet && 'stops' in facet && facet.stops.find(({ total }) => total >= size / 2);
  return price && middle ? formatValue(price, Number(middle.value.toPrecision(2)), 'en') : undefined;
}

/** The commonest value of each category. Totals count the whole catalog, so they hold still during a visit. */
function usualNames(facets: Facet[]): string[] {
  return facets
    .flatMap((facet) => ('options' in facet ? facet.options.toSorted((a, b) => b.total - a.total)[0] : []))
    .map((option) => option?.value)
    .filter((value) => typeof value === 'string');
}

/** A request that suits the catalog's goods and currency: "under $900, light, 16 GB". */
export function exampleRequest(catalog: CatalogInUse, facets: Facet[]): string {
  const budget = middlePrice(catalog, facets);
  const presentation = presentationOf(catalog.report.kind);
  const wishes = presentation
    ? Object.entries(presentation.exampleWishes).flatMap(([key, wish]) =>
        facets.some(({ attribute }) => attribute === key) ? wish : [],
      )
    : usualNames(facets).slice(0, 2);
  return [...(budget ? [`under ${budget}`] : []), ...wishes].join(', ');
}
