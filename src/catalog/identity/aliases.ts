// A product answers to its aliases as it does to its id, so that what was stored under an earlier id still finds it.
import { priceOf, statedValue } from '../model/column';
import type { Catalog } from '../model/types';
import { productWithId } from './look-up';

/** A column that changes with every export would otherwise add one alias for each build, for ever. */
const MOST_ALIASES = 4;

/** Lists of possible aliases, each with one for each product, without repeats and in as few lists as hold them. */
export function packAliases(
  ids: readonly string[],
  possible: readonly (readonly string[])[],
): Catalog['aliases'] {
  const lists: string[][] = [];
  ids.forEach((id, product) => {
    for (const { [product]: alias } of possible) {
      if (!alias || alias === id || lists.some((list) => list[product] === alias)) continue;
      const free = lists.find((list) => !list[product]);
      if (free) free[product] = alias;
      else if (lists.length < MOST_ALIASES) lists.push(ids.map(() => '').with(product, alias));
    }
  });
  return lists.length > 0 ? lists : undefined;
}

/** The products that share a name and their values in these attributes, the cheapest first. */
function groupedBySpecs(catalog: Catalog, keys: readonly string[]): Map<string, number[]> {
  const columns = keys.map((key) => catalog.columns.find(({ attribute }) => attribute.key === key)!);
  const groups = new Map<string, number[]>();
  catalog.names.forEach((name, product) => {
    const specs = JSON.stringify([name, ...columns.map((column) => statedValue(column, product))]);
    if (!groups.get(specs)?.push(product)) groups.set(specs, [product]);
  });
  for (const group of groups.values())
    group.sort((a, b) => (priceOf(catalog, a) ?? 0) - (priceOf(catalog, b) ?? 0));
  return groups;
}

/**
 * For a site that replaces an earlier build. A product whose id has changed, say with a new column in the file, takes
 * over the ids of the earlier one that had the same name and specs. That keeps the trails, which hold only ids.
 */
export function withAliasesFrom(earlier: Catalog, catalog: Catalog): Catalog {
  const has = (key: string): boolean => earlier.columns.some(({ attribute }) => attribute.key === key);
  const specs = catalog.columns.flatMap(({ attribute: { key, changes } }) =>
    has(key) && !changes ? key : [],
  );
  const formerOf = new Map<number, number>();
  earlier.ids.forEach((id, former) => {
    const product = productWithId(catalog, id);
    if (product !== undefined) formerOf.set(product, former);
  });
  if (formerOf.size < earlier.ids.length) {
    const groups = groupedBySpecs(catalog, specs);
    for (const [shared, formers] of groupedBySpecs(earlier, specs)) {
      const group = groups.get(shared);
      if (group?.length !== formers.length) continue;
      group.forEach((product, at) => formerOf.has(product) || formerOf.set(product, formers[at]!));
    }
  }
  const inherited = [earlier.ids, ...(earlier.aliases ?? [])].map((list) =>
    catalog.ids.map((_, product) => list[formerOf.get(product) ?? -1] ?? ''),
  );
  return { ...catalog, aliases: packAliases(catalog.ids, [...(catalog.aliases ?? []), ...inherited]) };
}
