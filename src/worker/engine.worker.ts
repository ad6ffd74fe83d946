import { expose } from 'comlink';
import { createAdvisor } from '../engine/advisor';
import type { ExposedCalls } from './contract';
import { loadFile } from './load-file';
import type { WorkerState } from './questions';
import { attempt } from './result';

let state: WorkerState | undefined;

function opened(): WorkerState {
  if (!state) throw new Error('No catalog has been opened.');
  return state;
}

const calls: ExposedCalls = {
  open: (file, settings, onProgress) =>
    attempt(async () => {
      const { catalog, facts } = await loadFile(file, { settings, onProgress });
      state = { catalog, advisor: createAdvisor(catalog) };
      return facts;
    }),
  rankWith: (modelJson) =>
    attempt(async () => {
      state = (await import('./trail-model')).withModel(opened().catalog, modelJson);
    }),
  screen: (visit) => attempt(() => opened().advisor.screen(visit)),
  stated: (visit) => attempt(() => opened().advisor.screen(visit).stated),
  ask: (visit, question) =>
    attempt(async () => (await import('./questions')).answer(opened(), visit, question)),
};

expose(calls);
