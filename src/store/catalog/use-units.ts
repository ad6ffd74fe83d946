import { create } from 'zustand';
import { keep, recall } from '../storage/local-records';
import { systemOf, type UnitSystem } from '../unit-system';

export interface Units {
  system: UnitSystem;
  choose: (system: UnitSystem) => void;
}

export const useUnits = create<Units>((set) => ({
  system: recall('preferences')?.units ?? systemOf(navigator.language),
  choose: (system) => {
    set({ system });
    keep('preferences', { ...recall('preferences'), version: 1, units: system });
  },
}));
