// FindMe (Burke, Hammond and Young, 1997): of the products that satisfy the critique, those most like the
// critiqued one. Earlier critiques are forgotten.
import type { Catalog } from '../../catalog/model/types';
import type { ComparedMethod } from '../method';
import { type BaselineSettings, createBaseline, similarityToReference, TUNED_SETTINGS } from './baseline';

const UNIT_SETTINGS: BaselineSettings = { ...TUNED_SETTINGS, needPenalty: 0.2, spread: 6 };

export function unitCritiquing(catalog: Catalog, settings: BaselineSettings = UNIT_SETTINGS): ComparedMethod {
  return createBaseline(catalog, settings, {
    key: 'unit',
    label: 'Unit critiquing',
    score: similarityToReference,
  });
}
