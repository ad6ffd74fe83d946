import { indicesOf } from '../model/bitset';
import { undominated } from './dominance';
import { tabulate } from './vectors';
import { leaders } from './top-scoring';
import { standingPick } from '../match/matching';
import { signOf } from '../model/preferences';
import { compareLevels } from '../model/levels';
import type { Critique, Term } from '../model/screen';
import type { Shelf } from '../model/indexed-catalog';
import { comparisonTerm, isTaste } from '../model/terms';
import { type Criterion, utilities } from './utility';
import type { Belief } from '../learn/belief';
import type { Inquiry } from '../learn/inquiry';

const FRONT_RUNNERS = 6;

/** Whether a product noticeably goes the way of some critiques, and of a tradeoff's matters of taste. */
function answering(
  shelf: Shelf,
  critiques: readonly Critique[],
  terms: readonly Term[],
): (product: number) => boolean {
  const tests = critiques.map(({ attribute, direction, from }) => {
    const scale = shelf.scaleOf(attribute);
    const [level, sign] = [scale.levels.indexOf(from), signOf(direction)];
    return (product: number): boolean =>
      sign === 0 || compareLevels(scale, scale.codes[product]!, level) === sign;
  });
  for (const { attribute, kind, reference, value } of terms.filter(isTaste)) {
    const scale = shelf.scaleOf(attribute);
    const level = scale.levels.indexOf(reference!);
    tests.push((product) => {
      const own = comparisonTerm(scale, 0, scale.codes[product]!, level);
      return own?.kind === kind && own.value === value;
    });
  }
  return (product) => tests.every((test) => test(product));
}

function frontRunners(
  shelf: Shelf,
  { preferences, matching, pool }: Inquiry,
  { chances }: Belief,
): ArrayLike<number> {
  const { exact, matches, conflict } = matching;
  const { justReacted, critiques, fresh, reactions } = preferences;

  const picked = standingPick(preferences, matching);
  if (picked !== undefined) return [picked];
  if (conflict && matches > 0) return indicesOf(exact);
  // Right after a need or a weight, what was stated comes before what was inferred.
  if (!justReacted) return pool.products;

  const likeliest = (scores: Float64Array): number[] =>
    leaders(pool.products, scores, { size: FRONT_RUNNERS, models: shelf.catalog.models }).map(
      ({ product }) => product,
    );
  // "Cheaper" and then "lighter" asks for both, where both can be had.
  for (const asked of [critiques, fresh]) {
    const answers = answering(shelf, asked, reactions.at(-1)!.terms);
    const found = likeliest(
      tabulate(chances.length, (at) => (answers(pool.products[at]!) ? chances[at]! : -Infinity)),
    );
    if (found.length > 0) return found;
  }
  return likeliest(chances);
}

/** The top product is a recommendation and never a probe, so formula 1 has the last word. */
export function chooseTop(shelf: Shelf, inquiry: Inquiry, belief: Belief, criteria: Criterion[]): number {
  const runners = frontRunners(shelf, inquiry, belief);
  const [leader] = leaders(runners, utilities(criteria, runners), { size: 1, models: shelf.catalog.models });
  return undominated(shelf, inquiry.preferences, inquiry.matching, leader!.product);
}
