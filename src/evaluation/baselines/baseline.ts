// What the baselines have in common. Each ranks the products that it has not yet shown: first by the current
// critique, then by its own score less a penalty for each missed need. So near misses follow the matches.
import { valueAt } from '../../catalog/model/column';
import type { Catalog } from '../../catalog/model/types';
import type { Action } from '../../engine/model/actions';
import { meets } from '../../engine/model/needs';
import { type LevelScores, totalsOf } from '../levels';
import { type ComparedMethod, PLACES_ON_SCREEN, type ShownScreen } from '../method';
import { type Dialogue, satisfies, type UnitCritique, updateDialogue } from './dialogue';
import { highest, withRepresentatives } from './shortlist';
import { similarityMeasure, type SimilarityMeasure, type SimilaritySettings } from './similarity';

/** A penalty that no score makes up for. */
export const FILTER = 100;
const CURRENT_CRITIQUE = 100 * FILTER;

export interface BaselineSettings extends SimilaritySettings {
  /** Attributes start with their importance to this power as weights: 0 makes them equal. */
  emphasis: number;
  /** What a missed need costs. `FILTER` puts every match before any near miss. */
  needPenalty: number;
  /** Until the first reaction to a product, this many places show the range of the matches, not the best. */
  spread: number;
}

/**
 * These and each baseline's own settings gave the fewest mean steps in a coordinate search on the Kaggle
 * laptops, with the tuning kinds of shopper.
 */
export const TUNED_SETTINGS: BaselineSettings = {
  spacing: 'rank',
  mismatch: 0.5,
  surplus: 1,
  emphasis: 2,
  needPenalty: 0.1,
  spread: 4,
};

/** One turn of a baseline. */
export interface Turn {
  catalog: Catalog;
  measure: SimilarityMeasure;
  dialogue: Dialogue;
}

export interface BaselineRules {
  key: string;
  label: string;
  score: (turn: Turn) => LevelScores;
  /** Runs after each action is applied, while the dialogue still holds the screen that it answered. */
  learn?: (turn: Turn, action: Action) => void;
  /** Forms groups, given the products that a plain list would show and every product's score. */
  arrange?: (turn: Turn, listed: number[], scores: Float64Array) => Omit<ShownScreen, 'needs'>;
}

export function similarityToReference({ measure, dialogue: { reference, weights } }: Turn): LevelScores {
  return reference === undefined ? measure.merit(weights) : measure.similarityTo(reference, weights);
}

/** Lowers, in place, the levels that fail each critique. */
export function penalise(
  { columns }: Catalog,
  scores: LevelScores,
  critiques: readonly UnitCritique[],
  penalty: number,
): LevelScores {
  for (const critique of critiques) {
    const byLevel = scores[critique.at]!;
    for (let code = 0; code < byLevel.length; code++) {
      if (!satisfies(columns[critique.at]!, code, critique)) byLevel[code]! -= penalty;
    }
  }
  return scores;
}

/** A wider miss costs more. */
function penaliseMisses({ catalog, measure, dialogue }: Turn, scores: LevelScores, penalty: number): void {
  for (const [at, need] of dialogue.needs) {
    const passes = catalog.columns[at]!.levels.map((level) => meets(need, level));
    const [first, last] = [passes.indexOf(true), passes.lastIndexOf(true)];
    const byLevel = scores[at]!;
    for (let code = 0; code < byLevel.length; code++) {
      if (passes[code]) continue;
      const gap = first < 0 ? 0 : measure.gap(at, code, code < first ? first : last);
      byLevel[code]! -= penalty + Math.min(penalty, 1) * gap;
    }
  }
}

function list(
  { catalog: { columns }, measure, dialogue }: Turn,
  scores: Float64Array,
  spread: number,
): number[] {
  const ranked = highest(scores, PLACES_ON_SCREEN);
  if (spread === 0 || dialogue.reference !== undefined) return ranked;
  const needs = [...dialogue.needs];
  const matches = [...scores.keys()].filter(
    (product) =>
      scores[product]! > -Infinity &&
      needs.every(([at, need]) => meets(need, valueAt(columns[at]!, product))),
  );
  if (matches.length <= PLACES_ON_SCREEN) return ranked;
  return withRepresentatives(ranked.slice(0, -spread), matches, (a, b) =>
    measure.distance(a, b, dialogue.weights),
  );
}

export function createBaseline(
  catalog: Catalog,
  settings: BaselineSettings,
  rules: BaselineRules,
): ComparedMethod {
  const { columns } = catalog;
  const measure = similarityMeasure(columns, settings);
  return {
    key: rules.key,
    label: rules.label,
    begin() {
      const dialogue: Dialogue = {
        needs: new Map(),
        weights: columns.map(({ attribute }) => attribute.importance ** settings.emphasis),
        current: [],
        standing: [],
        display: { products: [], groups: [], needs: [] },
      };
      const turn = { catalog, measure, dialogue };
      const shown: number[] = [];
      return (step) => {
        if (step.some((action) => 'product' in action || action.do === 'accept')) dialogue.current = [];
        for (const action of step) {
          updateDialogue(catalog, dialogue, action);
          rules.learn?.(turn, action);
        }
        const byLevel = penalise(catalog, rules.score(turn), dialogue.current, CURRENT_CRITIQUE);
        penaliseMisses(turn, byLevel, settings.needPenalty);
        const scores = totalsOf(columns, byLevel);
        for (const product of shown) scores[product] = -Infinity;

        const listed = list(turn, scores, settings.spread);
        const layout = (listed.length > 0 && rules.arrange?.(turn, listed, scores)) || {
          products: listed,
          groups: [],
        };
        shown.push(...layout.products);
        dialogue.display = { ...layout, needs: [...dialogue.needs.values()] };
        return dialogue.display;
      };
    },
  };
}
