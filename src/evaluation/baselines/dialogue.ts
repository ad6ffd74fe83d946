import type { Catalog, Column } from '../../catalog/model/types';
import type { Action } from '../../engine/model/actions';
import { meets, tidyNeed } from '../../engine/model/needs';
import type { Critique, Need } from '../../engine/model/screen';
import { columnIndex, productFinder, type ShownScreen } from '../method';
import { codeOf, directionOf, liesBeyond } from '../title-terms';

/** A critique of one attribute: a column, and a direction from one of its levels. */
export interface UnitCritique {
  at: number;
  direction: Critique['direction'];
  from: number;
}

/** What a baseline remembers of a visit. */
export interface Dialogue {
  /** By column. */
  needs: Map<number, Need>;
  /** Per column. */
  weights: number[];
  /** The product last picked or critiqued. */
  reference?: number;
  /** The critiques of the last reaction to a product. */
  current: UnitCritique[];
  /** Every critique that no later one contradicts or refines, oldest first. */
  standing: UnitCritique[];
  display: ShownScreen;
}

export function satisfies(column: Column, code: number, { direction, from }: UnitCritique): boolean {
  return liesBeyond(column, code, direction, from);
}

function someLevel(column: Column, test: (code: number) => boolean): boolean {
  return column.levels.some((_, code) => test(code));
}

function addCritique({ columns }: Catalog, dialogue: Dialogue, critique: UnitCritique): void {
  const column = columns[critique.at]!;
  const outlasts = (earlier: UnitCritique): boolean => {
    if (earlier.at !== critique.at) return true;
    const refined =
      earlier.direction === critique.direction &&
      (critique.direction !== 'different' || earlier.from === critique.from);
    return (
      !refined &&
      someLevel(column, (code) => satisfies(column, code, earlier) && satisfies(column, code, critique))
    );
  };
  dialogue.standing = [...dialogue.standing.filter(outlasts), critique];
  dialogue.current.push(critique);
}

/** A compound critique applies to the top product, and gives up the needs that its group compromises. */
function acceptGroup(catalog: Catalog, dialogue: Dialogue, category: number): void {
  const { groups, products } = dialogue.display;
  const group = groups[category]!;
  dialogue.reference = products[0];
  for (const term of group.terms) {
    const at = columnIndex(catalog, term.attribute);
    const column = catalog.columns[at]!;
    const direction = directionOf(column, term) ?? 'different';
    addCritique(catalog, dialogue, { at, direction, from: codeOf(column, term.reference!) });
    const need = dialogue.needs.get(at);
    const missed = need && !meets(need, column.levels[column.codes[group.products[0]!]!]);
    if (missed && term.kind === 'compromised') dialogue.needs.delete(at);
  }
}

function restate({ columns }: Catalog, dialogue: Dialogue, at: number, need: Need | undefined): void {
  const column = columns[at]!;
  const outlasts = (critique: UnitCritique): boolean =>
    critique.at !== at ||
    (need !== undefined &&
      someLevel(column, (code) => satisfies(column, code, critique) && meets(need, column.levels[code])));
  dialogue.current = dialogue.current.filter(outlasts);
  dialogue.standing = dialogue.standing.filter(outlasts);
  if (need) dialogue.needs.set(at, need);
  else dialogue.needs.delete(at);
}

export function updateDialogue(catalog: Catalog, dialogue: Dialogue, action: Action): void {
  const at = 'attribute' in action ? columnIndex(catalog, action.attribute) : -1;
  if ('product' in action) dialogue.reference = productFinder(catalog)(action.product);
  switch (action.do) {
    case 'need':
      return restate(catalog, dialogue, at, tidyNeed(action));
    case 'drop':
      return restate(catalog, dialogue, at, undefined);
    case 'weigh':
      dialogue.weights[at] = action.importance;
      return;
    case 'critique': {
      const from = catalog.columns[at]!.codes[dialogue.reference!]!;
      return addCritique(catalog, dialogue, { at, direction: action.direction, from });
    }
    case 'accept':
      return acceptGroup(catalog, dialogue, action.category);
    default:
  }
}
