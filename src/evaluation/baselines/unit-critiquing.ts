// FindMe (Burke, Hammond and Young, 1997): of the products that satisfy the critique, those most like the
// critiqued one. Earlier critiques are forgotten.
import type { Catalog } from '../../catalog/model/types';
import type { Method } from '../method';
import { type BaselineSettings, createBaseline, similarityToReference, TUNED } from './baseline';

const UNIT_SETTINGS: BaselineSettings = { ...TUNED, needPenalty: 0.2, spread: 6 };

export function unitCritiquing(catalog: Catalog, settings: BaselineSettings = UNIT_SETTINGS): Method {
  return createBaseline(catalog, settings, {
    key: 'unit',
    label: 'Unit critiquing',
    score: similarityToReference,
  });
}
