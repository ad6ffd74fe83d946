import { sum } from 'simple-statistics';
import { valueAt } from '../../catalog/model/column';
import type { Catalog } from '../../catalog/model/types';
import type { Term, TermKind } from '../../engine/model/screen';
import { codeOf, directionOf, liesBeyond } from '../title-terms';
import { columnIndex, type Display, type ShownGroup } from '../method';
import { productMeets } from './needs';
import type { Taste } from './taste';

const GAIN_OR_LOSS: Partial<Record<TermKind, number>> = {
  improved: 1,
  satisfied: 1,
  compromised: -1,
  unsatisfied: -1,
};

/** Whether every claim of a group's title is true of a product. */
export function titleFits(catalog: Catalog, display: Display, group: ShownGroup, product: number): boolean {
  const isTrue = (term: Term): boolean => {
    const column = catalog.columns[columnIndex(catalog, term.attribute)]!;
    if (term.kind === 'satisfied' || term.kind === 'unsatisfied') {
      const need = display.needs.find(({ attribute }) => attribute === term.attribute);
      return (!need || productMeets(catalog, product, need)) === (term.kind === 'satisfied');
    }
    if (term.value !== undefined) return valueAt(column, product) === term.value;
    if (term.reference === undefined) return false;
    const from = codeOf(column, term.reference);
    // On a matter of taste, a gain points the way that the group's own products lie.
    const shown = column.codes[group.products[0]!]! > from ? 'higher' : 'lower';
    const direction = term.kind === 'different' ? 'different' : (directionOf(column, term) ?? shown);
    return liesBeyond(column, column.codes[product]!, direction, from);
  };
  return group.terms.every(isTrue);
}

/** The groups that give up a stated need for gains that weigh more with the shopper. */
export function worthwhileTradeoffs(
  catalog: Catalog,
  taste: Taste,
  { groups, needs }: Display,
): ShownGroup[] {
  const givesUpNeed = ({ kind, attribute }: Term): boolean =>
    GAIN_OR_LOSS[kind] === -1 && needs.some((need) => need.attribute === attribute);
  const balance = ({ kind, attribute }: Term): number =>
    (GAIN_OR_LOSS[kind] ?? 0) * taste.weights[columnIndex(catalog, attribute)]!;
  return groups.filter(({ terms }) => terms.some(givesUpNeed) && sum(terms.map(balance)) > 0);
}
