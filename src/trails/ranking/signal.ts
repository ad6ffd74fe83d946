import type { Catalog } from '../../catalog/model/types';
import type { Signal } from '../../engine/learn/learner';
import { liftsFrom } from './lifts';
import type { Model } from '../format/model';
import { critiqueKey } from '../graphs/sub-trails';

/** For `learner({ signal })`. The model goes by id, so it outlives changes to the catalog. */
export function signalFrom({ contexts, influence }: Model, { ids }: Catalog): Signal {
  const liftsAfter = liftsFrom(influence > 0 ? contexts : []);
  const modelled = new Set(contexts.flatMap(({ edges }) => edges.map(([id]) => id)));
  const products = new Map<string, number>();
  ids.forEach((id, product) => modelled.has(id) && products.set(id, product));
  return ({ reactions }) => {
    const last = reactions.at(-1);
    const anchor = last && last.terms.length === 0 ? ids[last.preferred.at(-1)!] : undefined;
    const signal = new Map<number, number>();
    for (const [id, lift] of liftsAfter(anchor, last?.critiques.map(critiqueKey) ?? [])) {
      const product = products.get(id);
      if (product !== undefined) signal.set(product, lift ** influence);
    }
    return signal;
  };
}
