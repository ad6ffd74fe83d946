import { useCatalog } from '../catalog/use-catalog';
import { keep } from '../storage/local-records';
import { useVisitStore } from '../visit/visit-store';
import { consentOn } from './consent';
import { markTrails, placeOf } from './stored-trails';
import { sendDue } from './sending';
import { trailsOf } from '../catalog/shop-trails';
import { noteChange, useChanges } from './use-changes';

export interface Consent {
  /** Undefined until the shopper has answered. */
  agreed: boolean | undefined;
  answer: (agreed: boolean) => void;
}

/** Undefined where nothing could be sent. */
export function useConsent(): Consent | undefined {
  const { source } = useCatalog();
  useChanges();
  const agreed = consentOn(source);
  const { collector = '' } = trailsOf(source);
  // On an offline copy, consent can still be withdrawn.
  if (!collector && !agreed) return undefined;

  /** Consent covers the visit on show and later ones. Earlier visits stay in the browser. */
  async function sendThisVisit(): Promise<void> {
    const place = placeOf(source, useVisitStore.getState().visit);
    markTrails((kept) => kept.place === place, { due: consentOn(source) === true });
    await sendDue();
  }

  return {
    agreed,
    answer: (agrees) => {
      keep('consent', { version: 1, collector, agreed: agrees }, source.key);
      noteChange();
      if (agrees) void sendThisVisit();
      else markTrails((kept) => kept.catalog === source.key, { due: false });
    },
  };
}
