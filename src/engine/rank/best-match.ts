import { indicesOf } from '../model/bitset';
import { undominated } from './dominance';
import { tabulate } from './vectors';
import { topScoring } from './top-scoring';
import { eligiblePick } from '../match/matching';
import { signOf } from '../model/preferences';
import { compareLevels } from '../model/levels';
import type { Critique, Term } from '../model/screen';
import type { IndexedCatalog } from '../model/indexed-catalog';
import { comparisonTerm, isTaste } from '../model/terms';
import { type Criterion, utilities } from './utility';
import type { Belief } from '../learn/belief';
import type { LearnerInput } from '../learn/input';

const FRONT_RUNNERS = 6;

/** Whether a product noticeably goes the way of some critiques, and of a tradeoff's matters of taste. */
function answering(
  catalog: IndexedCatalog,
  critiques: readonly Critique[],
  terms: readonly Term[],
): (product: number) => boolean {
  const tests = critiques.map(({ attribute, direction, from }) => {
    const column = catalog.columnOf(attribute);
    const [level, sign] = [column.levels.indexOf(from), signOf(direction)];
    return (product: number): boolean =>
      sign === 0 || compareLevels(column, column.codes[product]!, level) === sign;
  });
  for (const { attribute, kind, reference, value } of terms.filter(isTaste)) {
    const column = catalog.columnOf(attribute);
    const level = column.levels.indexOf(reference!);
    tests.push((product) => {
      const own = comparisonTerm(column, 0, column.codes[product]!, level);
      return own?.kind === kind && own.value === value;
    });
  }
  return (product) => tests.every((test) => test(product));
}

function frontRunners(
  catalog: IndexedCatalog,
  { preferences, matching, pool }: LearnerInput,
  { chances }: Belief,
): ArrayLike<number> {
  const { exact, matches, conflict } = matching;
  const { justReacted, critiques, newCritiques, reactions } = preferences;

  const picked = eligiblePick(preferences, matching);
  if (picked !== undefined) return [picked];
  if (conflict && matches > 0) return indicesOf(exact);
  // Right after a need or a weight, what was stated comes before what was inferred.
  if (!justReacted) return pool.products;

  const likeliest = (scores: Float64Array): number[] =>
    topScoring(pool.products, scores, { size: FRONT_RUNNERS, models: catalog.models }).map(
      ({ product }) => product,
    );
  // "Cheaper" and then "lighter" asks for both, where both can be had.
  for (const asked of [critiques, newCritiques]) {
    const answers = answering(catalog, asked, reactions.at(-1)!.terms);
    const found = likeliest(
      tabulate(chances.length, (at) => (answers(pool.products[at]!) ? chances[at]! : -Infinity)),
    );
    if (found.length > 0) return found;
  }
  return likeliest(chances);
}

/** The top product is a recommendation and never a probe, so formula 1 has the last word. */
export function chooseBestMatch(
  catalog: IndexedCatalog,
  input: LearnerInput,
  belief: Belief,
  criteria: Criterion[],
): number {
  const runners = frontRunners(catalog, input, belief);
  const [leader] = topScoring(runners, utilities(criteria, runners), { size: 1, models: catalog.models });
  return undominated(catalog, input.preferences, input.matching, leader!.product);
}
