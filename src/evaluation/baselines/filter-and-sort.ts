// A shop's list page. Needs and critiques are filters that stay, and a pick only turns the page.
import type { Catalog } from '../../catalog/model/types';
import type { LevelScores } from '../levels';
import type { ComparedMethod } from '../method';
import {
  type BaselineSettings,
  createBaseline,
  FILTER,
  penalise,
  TUNED_SETTINGS,
  type Turn,
} from './baseline';

/** Merit orders the products that the sort leaves tied. */
const TIE_BREAK = 1e-4;

export interface FilterSettings extends BaselineSettings {
  /** By all-round merit, by price, or by the last critiqued attribute from its best or from the filter's edge. */
  sort: 'merit' | 'price' | 'furthest' | 'nearest';
}

export const FILTER_SETTINGS: FilterSettings = {
  ...TUNED_SETTINGS,
  spacing: 'log',
  needPenalty: FILTER,
  spread: 0,
  sort: 'merit',
};

/** The column to sort by, and 1 to put its highest first or -1 its lowest. */
function sortKey({ catalog, dialogue }: Turn, sort: FilterSettings['sort']): [at: number, sign: number] {
  if (sort === 'price')
    return [catalog.columns.findIndex(({ attribute }) => attribute.style === 'money'), -1];
  const last = dialogue.standing.findLast(({ direction }) => direction !== 'different');
  if (sort === 'merit' || !last) return [-1, 0];
  return [last.at, (last.direction === 'higher') === (sort === 'furthest') ? 1 : -1];
}

export function filterAndSort(catalog: Catalog, settings: FilterSettings = FILTER_SETTINGS): ComparedMethod {
  const sorted = (turn: Turn): LevelScores => {
    const merit = turn.measure.merit(turn.dialogue.weights);
    const [key, sign] = sortKey(turn, settings.sort);
    if (key < 0) return merit;
    return merit.map((byLevel, at) => {
      const unknown = byLevel.length - 1;
      const rank = (code: number): number => (code === unknown ? -1 : (sign * code) / unknown);
      return byLevel.map((score, code) => TIE_BREAK * score + (at === key ? rank(code) : 0));
    });
  };
  return createBaseline(catalog, settings, {
    key: 'filter',
    label: 'Filter and sort',
    score: (turn) => penalise(catalog, sorted(turn), turn.dialogue.standing, FILTER),
  });
}
