import { useSyncExternalStore } from 'react';
import { createStore } from 'zustand';

const changes = createStore(() => 0);

export function noteChange(): void {
  changes.setState((count) => count + 1);
}

addEventListener('storage', ({ key }) => (key === null || /:(trails|consent):/.test(key)) && noteChange());

/** Draws again when the stored trails or the consent change, in this tab or another. */
export function useChanges(): number {
  return useSyncExternalStore(changes.subscribe, changes.getState);
}
