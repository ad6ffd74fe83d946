// Incremental critiquing (Reilly, McCarthy, McGinty and Smyth, 2005): of the products that satisfy the
// critique, those with the highest β × share of standing critiques met + (1 − β) × similarity.
import type { Catalog } from '../../catalog/model/types';
import type { ComparedMethod } from '../method';
import {
  type BaselineSettings,
  createBaseline,
  penalise,
  similarityToReference,
  TUNED_SETTINGS,
} from './baseline';

export interface IncrementalSettings extends BaselineSettings {
  beta: number;
}

const INCREMENTAL_SETTINGS: IncrementalSettings = { ...TUNED_SETTINGS, beta: 0.25 };

export function incrementalCritiquing(
  catalog: Catalog,
  settings: IncrementalSettings = INCREMENTAL_SETTINGS,
): ComparedMethod {
  // Dividing through by 1 − β keeps the order, and keeps similarity on the scale of the need penalty.
  const odds = settings.beta / (1 - settings.beta);
  return createBaseline(catalog, settings, {
    key: 'incremental',
    label: 'Incremental critiquing',
    score(turn) {
      const { standing } = turn.dialogue;
      return penalise(catalog, similarityToReference(turn), standing, odds / standing.length);
    },
  });
}
