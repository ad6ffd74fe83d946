import { trailsOf } from '../catalog/source';
import { useCatalog } from '../catalog/use-catalog';
import { writeRecord } from '../storage/local-records';
import { useVisitStore } from '../visit/visit-store';
import { consentOn } from './consent';
import { sendDue } from './sending';
import { noteTrailChange, placeOf, updateTrails, useTrailChanges } from './stored-trails';

export interface Consent {
  /** Undefined until the shopper has answered. */
  agreed: boolean | undefined;
  answer: (agreed: boolean) => void;
}

/** Undefined where nothing could be sent. */
export function useConsent(): Consent | undefined {
  const { source } = useCatalog();
  useTrailChanges();
  const agreed = consentOn(source);
  const { collector = '' } = trailsOf(source);
  // On an offline copy, consent can still be withdrawn.
  if (!collector && !agreed) return undefined;

  /** Consent covers the visit on show and later ones. Earlier visits stay in the browser. */
  async function sendThisVisit(): Promise<void> {
    const place = placeOf(source, useVisitStore.getState().visit);
    updateTrails((stored) => stored.place === place, { due: consentOn(source) === true });
    await sendDue();
  }

  return {
    agreed,
    answer: (agrees) => {
      writeRecord('consent', { version: 1, collector, agreed: agrees }, source.key);
      noteTrailChange();
      if (agrees) void sendThisVisit();
      else updateTrails((stored) => stored.catalog === source.key, { due: false });
    },
  };
}
