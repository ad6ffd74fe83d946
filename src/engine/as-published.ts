// The pipeline as the paper has it: every weight starts at 3 and moves one step at a time, value functions
// are linear, and groups compare with the mean. It serves as a baseline, and is not in the page.
import type { Matching } from './match/matching';
import { indicesOf } from './model/bitset';
import type { IndexedCatalog } from './model/indexed-catalog';
import type { IndexedColumn } from './model/indexed-column';
import { compareLevels, nearestLevel, referenceAmong, typicalLevel } from './model/levels';
import { MIDDLE_WEIGHT } from './model/limits';
import { meets } from './model/needs';
import { gainSign, NO_PREFERENCES, type Preferences, type Reaction, weightOf } from './model/preferences';
import { needOn, withWeight } from './model/statements';
import { PUBLISHED_TITLE_FACTORS, RETRIEVAL } from './model/tuning';
import { meanUtility } from './organise/rule-score';
import type { RetrievalSet, StrategyFor } from './rank/strategy';
import { topScoring } from './rank/top-scoring';
import { type Criterion, utilities } from './rank/utility';

function meanLevel(column: IndexedColumn, products: readonly number[]): number {
  if (column.attribute.kind !== 'number') return typicalLevel(column, products);
  const levels = column.levels as number[];
  const known = products.flatMap((product) => levels[column.codes[product]!] ?? []);
  if (known.length === 0) return column.unknown;
  return nearestLevel(column, known.reduce((sum, value) => sum + value, 0) / known.length);
}

function linearCriterion(column: IndexedColumn, preferences: Preferences): Criterion {
  const { attribute, levels, codes } = column;
  const numbers = attribute.kind === 'number' ? (levels as number[]) : levels.map((_, code) => code);
  const span = numbers.at(-1)! - numbers[0]! || 1;
  const sign = gainSign(preferences, column);
  const need = needOn(preferences, attribute.key);
  const values = new Float64Array(levels.length + 1);
  numbers.forEach((number, code) => {
    const value = 0.5 + sign * ((number - numbers[0]!) / span - 0.5);
    values[code] = need ? (value + +meets(need, levels[code])) / 2 : value;
  });
  return { codes, weight: weightOf(preferences, column), values };
}

/** A pick is read as its own tradeoff against the rest of the screen, and a critique as a step up. */
function stepWeights(
  catalog: IndexedCatalog,
  before: Preferences,
  { shown, preferred, critiques, terms }: Reaction,
): Preferences {
  // A taken tradeoff has moved the weights already.
  if (terms.length > 0) return before;
  return catalog.columns.reduce((preferences, column) => {
    const { key } = column.attribute;
    const side = compareLevels(column, column.codes[preferred[0]!]!, meanLevel(column, shown));
    const step = critiques.some(({ attribute }) => attribute === key) ? 1 : side * gainSign(before, column);
    return withWeight(preferences, key, weightOf(before, column) + step);
  }, before);
}

function retrieve(
  catalog: IndexedCatalog,
  preferences: Preferences,
  matching: Matching,
): RetrievalSet | undefined {
  const allowed = indicesOf(matching.allowed);
  // Like every baseline, it shows no product twice while it has others.
  const seen = new Set(preferences.reactions.flatMap(({ shown }) => shown));
  const unseen = allowed.filter((product) => !seen.has(product));
  const candidates = unseen.length > 0 ? unseen : allowed;
  const scores = utilities(
    catalog.columns.map((column) => linearCriterion(column, preferences)),
    candidates,
  );
  const [top, ...rest] = topScoring(candidates, scores, { size: RETRIEVAL.size, models: catalog.models });
  if (!top) return undefined;
  const worths = rest.map(({ score }) => score);
  return {
    top: top.product,
    products: rest.map(({ product }) => product),
    worths,
    utilities: worths,
    lessons: () => [],
  };
}

export const AS_PUBLISHED: StrategyFor = (catalog) => ({
  start: {
    ...NO_PREFERENCES,
    weights: Object.fromEntries(catalog.columns.map(({ attribute }) => [attribute.key, MIDDLE_WEIGHT])),
  },
  learn: (preferences, reaction) => stepWeights(catalog, preferences, reaction),
  retrieve: (preferences, matching) => retrieve(catalog, preferences, matching),
  typical: (column, products) => referenceAmong(column, meanLevel(column, products), products),
  groupUtility: meanUtility,
  titling: { isCandid: false, factors: PUBLISHED_TITLE_FACTORS },
});
