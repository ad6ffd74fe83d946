import { create } from 'zustand';
import { readRecord, writeRecord } from '../storage/local-records';
import { systemOf, type UnitSystem } from '../unit-system';

export interface UnitChoice {
  system: UnitSystem;
  choose: (system: UnitSystem) => void;
}

export const useUnits = create<UnitChoice>((set) => ({
  system: readRecord('preferences')?.units ?? systemOf(navigator.language),
  choose: (system) => {
    set({ system });
    writeRecord('preferences', { ...readRecord('preferences'), version: 1, units: system });
  },
}));
