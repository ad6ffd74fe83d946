// "The cheapest with 16 GB" names a product as surely as a model's name does, where a weight alone would compromise.
import { valueAt } from '../../catalog/model/column';
import type { Catalog } from '../../catalog/model/types';
import type { Action } from '../../engine/model/actions';
import type { Need } from '../../engine/model/screen';
import { furthest } from '../subjects/named-products';
import { narrowed } from '../columns/counts';
import type { Wish } from '../wishes/wishes';

const SUPERLATIVE = /^(?:(?:cheap|light|fast|quick|long|high|low|bigg|larg)est|most|least)\b/;

/** The one end that is asked for. Two, or another thing that matters, call for a compromise. */
function soleExtreme(wishes: readonly Wish[]): Extract<Wish, { asks: 'leaning' }> | undefined {
  const [wish, ...others] = wishes.filter(({ asks }) => ['leaning', 'stress', 'likeness'].includes(asks));
  if (wish?.asks !== 'leaning' || others.some(({ mark }) => mark !== wish.mark)) return undefined;
  const { mark, column, direction } = wish;
  // The very highest ratings rest on a review or two.
  if (column.attribute.key === 'rating') return undefined;
  // What is fastest for games is not the fastest processor, so a use case keeps its say on performance.
  const isForUse = direction === 'higher' && wishes.some(({ asks }) => asks === 'purpose');
  const isPlain = SUPERLATIVE.test(mark.text) && !mark.cues.has('hedge') && !mark.cues.has('not');
  return isPlain && !isForUse && column.attribute.better === direction ? wish : undefined;
}

/** A pick of the product at that end, among those that meet the needs. */
export function pickExtreme(wishes: readonly Wish[], catalog: Catalog, needs: readonly Need[]): Action[] {
  const extreme = soleExtreme(wishes);
  if (!extreme) return [];
  const known = [...catalog.ids.keys()].filter((product) => valueAt(extreme.column, product) !== undefined);
  const matches = needs.reduce((rest, need) => narrowed(catalog, rest, need), known);
  return matches.length > 0
    ? [{ do: 'pick', product: catalog.ids[furthest(catalog, matches, [extreme])]! }]
    : [];
}
