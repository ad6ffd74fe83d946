// MAUT critiquing (Zhang and Pu, 2006): the chosen product's values become the preferred ones. Weights rise
// by a factor where it improves on the top product and fall where it compromises, and utility ranks.
import type { Catalog } from '../../catalog/model/types';
import type { Action } from '../../engine/model/actions';
import { betterSign } from '../levels';
import { columnIndex, type ComparedMethod } from '../method';
import {
  type BaselineSettings,
  createBaseline,
  similarityToReference,
  TUNED_SETTINGS,
  type Turn,
} from './baseline';

export interface MautSettings extends BaselineSettings {
  /** For an attribute that the chosen product improves or compromises. */
  factor: number;
  /** For an attribute that the shopper critiques. */
  critiqueFactor: number;
}

const MAUT_SETTINGS: MautSettings = { ...TUNED_SETTINGS, spread: 2, factor: 1.1, critiqueFactor: 1 };

export function maut(catalog: Catalog, settings: MautSettings = MAUT_SETTINGS): ComparedMethod {
  const learn = ({ dialogue: { weights, reference, display } }: Turn, action: Action): void => {
    if (!('product' in action)) return;
    for (const [at, column] of catalog.columns.entries()) {
      const [chosen, top] = [column.codes[reference!]!, column.codes[display.products[0] ?? reference!]!];
      if (Math.max(chosen, top) === column.levels.length) continue;
      weights[at]! *= settings.factor ** (betterSign(column) * Math.sign(chosen - top));
    }
    if (action.do === 'critique') weights[columnIndex(catalog, action.attribute)]! *= settings.critiqueFactor;
  };
  return createBaseline(catalog, settings, {
    key: 'maut',
    label: 'MAUT with weight updates',
    score: similarityToReference,
    learn,
  });
}
