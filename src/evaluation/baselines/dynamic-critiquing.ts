// Dynamic critiquing (Reilly, McCarthy, McGinty and Smyth, 2004): unit critiquing, with compound critiques
// that Apriori finds in how the remaining products differ from the top one. The rarest are offered first.
import type { Catalog, Column } from '../../catalog/model/types';
import { type Bitset, bitsetOf, indicesOf } from '../../engine/model/bitset';
import type { Critique, Term, TermKind } from '../../engine/model/screen';
import { apriori } from '../../engine/organise/apriori';
import { type ComparedMethod, PLACES_ON_SCREEN, type ShownGroup } from '../method';
import { liesBeyond } from '../title-terms';
import {
  type BaselineRules,
  type BaselineSettings,
  createBaseline,
  FILTER,
  similarityToReference,
  TUNED_SETTINGS,
} from './baseline';
import { highest } from './shortlist';

export interface DynamicSettings extends BaselineSettings {
  /** How many of the remaining products, the most similar first, are mined. */
  mined: number;
  /** The least share of them that a compound critique must hold for. */
  support: number;
  /** The most unit critiques in a compound one. */
  length: number;
  groups: number;
  /** The products shown with each compound critique. The plain list fills the other places. */
  examples: number;
}

const DYNAMIC_SETTINGS: DynamicSettings = {
  ...TUNED_SETTINGS,
  mined: 12,
  support: 0.1,
  length: 2,
  groups: 2,
  examples: 1,
};

function termKind({ attribute: { better } }: Column, direction: Critique['direction']): TermKind {
  if (direction === 'different') return direction;
  if (better === null) return direction === 'higher' ? 'larger' : 'smaller';
  return direction === better ? 'improved' : 'compromised';
}

/** Every unit critique of the top product, with the remaining products that satisfy it. */
function unitCritiques(
  columns: readonly Column[],
  top: number,
  remaining: number[],
): { term: Term; cover: Bitset }[] {
  return columns.flatMap((column) => {
    const { attribute, levels, codes } = column;
    const reference = levels[codes[top]!];
    if (reference === undefined) return [];
    const directions: Critique['direction'][] =
      attribute.kind === 'category' ? ['different'] : ['lower', 'higher'];
    return directions.map((direction) => ({
      term: { attribute: attribute.key, kind: termKind(column, direction), reference },
      cover: bitsetOf(remaining.length, (at) =>
        liesBeyond(column, codes[remaining[at]!]!, direction, codes[top]!),
      ),
    }));
  });
}

export function dynamicCritiquing(
  catalog: Catalog,
  settings: DynamicSettings = DYNAMIC_SETTINGS,
): ComparedMethod {
  const arrange: BaselineRules['arrange'] = (_, listed, scores) => {
    const [top, ...rest] = highest(scores, settings.mined + 1);
    // Only products that pass as many filters as the top one remain.
    const remaining = rest.filter((product) => scores[top!]! - scores[product]! < FILTER / 2);
    const units = unitCritiques(catalog.columns, top!, remaining);
    const least = Math.max(1, Math.ceil(settings.support * remaining.length));
    const compounds = apriori(
      units.map(({ cover }) => cover),
      least,
      settings.length,
    )
      .filter(({ items }) => items.length > 1)
      .sort((a, b) => a.support - b.support);

    const placed = new Set([top!]);
    const groups: ShownGroup[] = [];
    for (const { items, cover } of compounds) {
      if (groups.length === settings.groups) break;
      const members = indicesOf(cover).map((at) => remaining[at]!);
      const products = members.filter((product) => !placed.has(product)).slice(0, settings.examples);
      if (products.length === 0) continue;
      for (const product of products) placed.add(product);
      groups.push({ terms: items.map((item) => units[item]!.term), products });
    }
    return { products: [...new Set([...placed, ...listed])].slice(0, PLACES_ON_SCREEN), groups };
  };
  return createBaseline(catalog, settings, {
    key: 'dynamic',
    label: 'Dynamic critiquing',
    score: similarityToReference,
    arrange,
  });
}
