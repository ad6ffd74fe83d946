import type { Catalog } from '../../catalog/model/types';
import type { Signal } from '../../engine/learn/learner';
import { liftsFrom } from './lifts';
import type { Model } from '../format/model';
import { critiqueKey } from '../graphs/sub-trails';
import { productWithId } from '../../catalog/identity/look-up';
import { withCurrentIds } from './current-ids';

/** For `learner({ signal })`. The model goes by id, so it outlives changes to the catalog. */
export function signalFrom(model: Model, catalog: Catalog): Signal {
  const { contexts, influence } = withCurrentIds(model, catalog);
  const liftsAfter = liftsFrom(influence > 0 ? contexts : []);
  return ({ reactions }) => {
    const last = reactions.at(-1);
    const anchor = last && last.terms.length === 0 ? catalog.ids[last.preferred.at(-1)!] : undefined;
    const signal = new Map<number, number>();
    for (const [id, lift] of liftsAfter(anchor, last?.critiques.map(critiqueKey) ?? [])) {
      const product = productWithId(catalog, id);
      if (product !== undefined) signal.set(product, lift ** influence);
    }
    return signal;
  };
}
