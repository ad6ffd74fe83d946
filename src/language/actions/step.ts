// Wishes as one step that the engine will take.
import { valueAt } from '../../catalog/model/column';
import type { Catalog, Column } from '../../catalog/model/types';
import type { Action } from '../../engine/model/actions';
import type { Need, Stated } from '../../engine/model/screen';
import { MAX_CRITIQUES_PER_STEP, MAX_NEEDS } from '../../engine/model/limits';
import { LASTING, type Recipe } from '../laptop/purposes';
import { startingPoint } from '../subjects/named-products';
import type { Importance } from '../phrases/phrase';
import { settleBounds, settleLevels } from './needs';
import { quantile } from '../columns/counts';
import { purposeStep, wellListed } from './use-cases';
import type { Wish } from '../wishes/wishes';

/** "Small" is the lowest quarter of a catalog, and "big" the highest. */
const OUTER_SHARE = 0.25;
/** "Not too small" only leaves out the smallest third. */
const SHARE_UNREFUSED = 2 / 3;

interface Outcome {
  actions: Action[];
  granted: Wish[];
}

function weigh({ attribute }: Column, importance: Importance): Action {
  return { do: 'weigh', attribute: attribute.key, importance };
}

/** Capacity is asked for as a sign of the hours that it gives. */
function isForLasting(wish: Wish): boolean {
  return (
    (wish.asks === 'leaning' || wish.asks === 'stress') && wish.column.attribute.key === 'batteryCapacity'
  );
}

function ofNeeds(column: Column, wishes: readonly Wish[], current: Need | undefined): Outcome | undefined {
  const settled = settleBounds(column, wishes, current) ?? settleLevels(column, wishes, current);
  if (!settled) return undefined;
  const { need, granted } = settled;
  const actions: Action[] = [
    need ? { do: 'need', ...need } : { do: 'drop', attribute: column.attribute.key },
  ];
  const isOnlyHoped = granted.every(({ mark, asks }) => mark.cues.has('hedge') && asks !== 'excluded');
  const isHopedBeyond =
    !isOnlyHoped && column.attribute.better && granted.some(({ mark }) => mark.cues.has('hedge'));
  if (granted.some(({ mark }) => mark.cues.has('matters'))) actions.push(weigh(column, 5));
  else if (isOnlyHoped && column.attribute.style !== 'money') actions.push(weigh(column, 2));
  // The hope in "16 GB, ideally 32" has no bound of its own.
  else if (isHopedBeyond) actions.push(weigh(column, 4));
  return { actions, granted };
}

/** Wishes without a number or a level. `reference` is the product that a comparative is about, if any. */
function ofLeanings(
  column: Column,
  wishes: readonly Wish[],
  hasNeed: boolean,
  reference: string | undefined,
): Outcome | undefined {
  const { key: attribute, better } = column.attribute;
  const granted = wishes.filter(({ asks }) => asks === 'leaning' || asks === 'stress');
  const leanings = wishes.filter((wish) => wish.asks === 'leaning');
  const [leaning] = leanings;
  if (granted.length === 0 || leanings.some(({ direction }) => direction !== leaning!.direction))
    return undefined;
  if (leaning && reference !== undefined && !hasNeed) {
    return {
      actions: [{ do: 'critique', product: reference, attribute, direction: leaning.direction }],
      granted,
    };
  }
  if (better || !leaning) {
    const isMild = granted.every((wish) => wish.mark.cues.has('hedge') || isForLasting(wish));
    return { actions: [weigh(column, isMild ? 4 : 5)], granted };
  }
  if (hasNeed) return { actions: [], granted };
  // Where neither way is better, a weight would say nothing.
  const share = leaning.mark.cues.has('not') ? SHARE_UNREFUSED : OUTER_SHARE;
  const bound =
    leaning.direction === 'lower' ? { max: quantile(column, share) } : { min: quantile(column, 1 - share) };
  return { actions: [{ do: 'need', attribute, ...bound }], granted };
}

function ofIndifference(
  column: Column,
  wishes: readonly Wish[],
  { needs, critiques }: Stated,
): Outcome | undefined {
  const granted = wishes.filter(({ asks }) => asks === 'indifference');
  if (granted.length === 0) return undefined;
  const { key } = column.attribute;
  const isHeld = [...needs, ...critiques].some(({ attribute }) => attribute === key);
  return {
    actions: [...(isHeld ? [{ do: 'drop', attribute: key } as const] : []), weigh(column, 1)],
    granted,
  };
}

/** `top` is the product that "cheaper" is about when no other is named. `needs` are all that hold after the step. */
export function toStep(
  wishes: readonly Wish[],
  catalog: Catalog,
  stated: Stated,
  top: number | undefined,
): Outcome & { needs: Need[] } {
  const actions: Action[] = [];
  const granted: Wish[] = [];
  const needs = new Map(stated.needs.map((need) => [need.attribute, need]));
  const count = (kind: Action['do']): number => actions.filter((action) => action.do === kind).length;
  const take = (outcome: Outcome | undefined): boolean => {
    const isFull = (action: Action): boolean =>
      action.do === 'need' && !needs.has(action.attribute) && needs.size >= MAX_NEEDS;
    if (!outcome || outcome.actions.some(isFull)) return false;
    for (const action of outcome.actions) {
      if (action.do === 'need') needs.set(action.attribute, action);
      if (action.do === 'drop') needs.delete(action.attribute);
    }
    actions.push(...outcome.actions);
    granted.push(...outcome.granted);
    return true;
  };

  const columns = [...new Set(wishes.flatMap((wish) => ('column' in wish ? wish.column : [])))];
  const about = (column: Column): Wish[] =>
    wishes.filter((wish) => 'column' in wish && wish.column === column);
  const needed = columns.map((column) => ofNeeds(column, about(column), needs.get(column.attribute.key)));

  const likeness = wishes.find((wish) => wish.asks === 'likeness');
  const said = needed.flatMap((outcome) => outcome?.actions ?? []).filter((action) => action.do === 'need');
  const ways = wishes.filter((wish) => wish.asks === 'leaning').filter(({ comparative }) => comparative);
  const reference = likeness ? startingPoint(catalog, likeness.products, said, ways) : top;
  // "A better battery" is one critique: of the hours where they are known, and else of the capacity.
  const compared = ways
    .filter(({ column }) => reference !== undefined && valueAt(column, reference) !== undefined)
    .filter((way, at, all) => all.findIndex(({ mark }) => mark === way.mark) === at);
  for (const [at, column] of columns.entries()) {
    const [own, hasNeed] = [about(column), take(needed[at])];
    const compares =
      count('critique') < MAX_CRITIQUES_PER_STEP && compared.some((way) => way.column === column);
    const leans = take(ofLeanings(column, own, hasNeed, compares ? catalog.ids[reference!] : undefined));
    if (!hasNeed && !leans) take(ofIndifference(column, own, stated));
  }
  if (likeness) {
    const pick: Action = { do: 'pick', product: catalog.ids[reference!]! };
    take({ actions: count('critique') > 0 ? [] : [pick], granted: [likeness] });
  }

  const purposes = wishes.filter((wish) => wish.asks === 'purpose');
  const recipes: Recipe[] = [...new Set(purposes.map(({ recipe }) => recipe))];
  // Whoever needs strong graphics has to carry them.
  const isHeavyWork = recipes.some(({ weights }) => weights.gpu === 5);
  if (granted.some(isForLasting) && !isHeavyWork && !wellListed(catalog, 'batteryLife'))
    recipes.push(LASTING);
  const added = recipes.length > 0 ? purposeStep(catalog, recipes, [...needs.values()], actions) : [];
  for (const action of added) take({ actions: [action], granted: purposes });
  return { actions, granted, needs: [...needs.values()] };
}
