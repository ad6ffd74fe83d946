// The shop's trail model in the worker. This loads only where the shop has one.
import type { Catalog } from '../catalog/model/types';
import { createAdvisor } from '../engine/advisor';
import { learner } from '../engine/learn/learner';
import { parseModel } from '../trails/format/model';
import { oftenPicked } from '../trails/ranking/often-picked';
import { signalFrom } from '../trails/ranking/signal';
import type { WorkerState } from './questions';
import { withCurrentIds } from '../trails/ranking/current-ids';

/** Throws for anything but a model's JSON. */
export function withModel(catalog: Catalog, json: string): WorkerState {
  const model = withCurrentIds(parseModel(JSON.parse(json)), catalog);
  const advisor = createAdvisor(catalog, learner({ signal: signalFrom(model, catalog) }));
  return { catalog, advisor, oftenPicks: (visit) => oftenPicked(model, advisor.screen(visit)) };
}
