import type { Catalog, Column } from '../catalog/types';
import type { Action } from '../engine/actions';
import type { Need } from '../engine/screen';
import { type Demand, type PurposeRecipe, PURPOSES } from './laptop/purposes';
import { holdsLaptops } from './laptop/recognise';
import type { Importance } from './meaning';
import { columnOf, commonest, listedShare, narrowed, quantile } from './spread';

export interface Purpose {
  key: string;
  label: string;
  step: Action[];
}

/** A need or a weight on a patchy attribute would favour the products that happen to list it. */
const WELL_LISTED = 0.75;
/** A purpose leaves at least this many products, and this share of those that it started with. */
const ROOM = { count: 3, share: 0.05 };

/** A choice of systems that keeps this share of the products is not worth its place among the needs. */
const NEARLY_ALL = 0.97;
const NEARLY_AS_FAST = 0.85;

function wellListed(catalog: Catalog, key: string): Column | undefined {
  const column = columnOf(catalog, key);
  return column && column.levels.length > 1 && listedShare(column) >= WELL_LISTED ? column : undefined;
}

/** A speed is shown by the name of a processor, so it rests on the commonest one that is nearly as fast. */
function commonPartBelow(column: Column, score: number): number {
  return commonest(column, (level) => level <= score && level >= score * NEARLY_AS_FAST) ?? score;
}

function needFor(column: Column, demand: Demand): Need {
  const { attribute } = demand;
  if ('oneOf' in demand)
    return { attribute, oneOf: demand.oneOf.filter((value) => column.levels.includes(value)) };
  const usual = quantile(column, demand.share)!;
  if (demand.capped) return { attribute, max: Math.max(usual, demand.enough) };
  const min = Math.min(usual, demand.enough);
  return { attribute, min: attribute === 'cpu' ? commonPartBelow(column, min) : min };
}

/** What purposes add to the needs that a shopper has. It stays off `settled` attributes, and causes no conflict. */
export function purposeStep(
  catalog: Catalog,
  recipes: readonly PurposeRecipe[],
  needs: readonly Need[] = [],
  settled: ReadonlySet<string> = new Set(),
): Action[] {
  let left = needs.reduce((rest, need) => narrowed(catalog, rest, need), Array.from(catalog.ids.keys()));
  const fewest = Math.max(ROOM.count, ROOM.share * left.length);
  const taken = new Set([...settled, ...needs.map(({ attribute }) => attribute)]);
  const added = new Map<string, Need>();
  for (const demand of recipes.flatMap(({ demands }) => demands)) {
    const column = wellListed(catalog, demand.attribute);
    if (!column || taken.has(demand.attribute)) continue;
    const need = needFor(column, demand);
    const rest = narrowed(catalog, left, need);
    // Of two purposes' needs on one attribute, the later counts only where it is the tighter.
    const addsLittle = added.has(need.attribute)
      ? rest.length === left.length
      : need.oneOf && rest.length > NEARLY_ALL * left.length;
    if (rest.length < fewest || addsLittle) continue;
    added.set(need.attribute, need);
    left = rest;
  }
  const weights = new Map<string, Importance>();
  for (const [key, importance] of recipes.flatMap((recipe) => Object.entries(recipe.weights))) {
    const isHeavier = importance > (weights.get(key) ?? 0);
    if (isHeavier && !settled.has(key) && wellListed(catalog, key)) weights.set(key, importance);
  }
  return [
    ...[...added.values()].map((need): Action => ({ do: 'need', ...need })),
    ...[...weights].map(([attribute, importance]): Action => ({ do: 'weigh', attribute, importance })),
  ];
}

/** The use cases to offer on a catalog, each as one step of needs and weights. None for other goods. */
export function purposesFor(catalog: Catalog): Purpose[] {
  if (!holdsLaptops(catalog)) return [];
  return PURPOSES.flatMap((recipe) => {
    const { key, label } = recipe;
    const step = purposeStep(catalog, [recipe]);
    return label && step.length > 0 ? { key, label, step } : [];
  });
}
