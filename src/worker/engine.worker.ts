import { expose } from 'comlink';
import { createAdvisor } from '../engine/advisor';
import type { EngineCalls } from './contract';
import { openFile } from './opening';
import { attempt } from './result';
import type { Held } from './questions';

let held: Held | undefined;

function opened(): Held {
  if (!held) throw new Error('No catalog has been opened.');
  return held;
}

const calls: EngineCalls = {
  open: (file, settings, onProgress) =>
    attempt(async () => {
      const { catalog, facts } = await openFile(file, { settings, onProgress });
      held = { catalog, advisor: createAdvisor(catalog) };
      return facts;
    }),
  rankWith: async (modelJson) => {
    held = (await import('./trail-model')).withModel(opened().catalog, modelJson);
  },
  screen: (visit) => attempt(() => opened().advisor.screen(visit)),
  stated: (visit) => attempt(() => opened().advisor.screen(visit).stated),
  ask: (visit, question) =>
    attempt(async () => (await import('./questions')).answer(opened(), visit, question)),
};

expose(calls);
