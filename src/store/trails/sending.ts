// The only place where a trail leaves the browser. Nothing on the page waits for it.
import { lengthOf, type Trail } from '../../trails/format/trail';
import { trailsOf } from '../catalog/source';
import { useVisitStore } from '../visit/visit-store';
import { consentOn } from './consent';
import { storedTrails, updateTrails } from './stored-trails';

const TIMEOUT_MILLISECONDS = 15_000;
/** The collector counts its rate by the minute. */
const RETRY_MILLISECONDS = 60_000;
/** The answers that sending the same trail again would not change. */
const REFUSALS = [400, 413];

let isSending = false;
let retry: ReturnType<typeof setTimeout> | undefined;

/** Consent is checked for each trail, because it can be withdrawn between two. */
function nextDue(): { collector: string; trail: Trail } | undefined {
  const source = useVisitStore.getState().catalog?.source;
  const collector = source && consentOn(source) ? trailsOf(source).collector : undefined;
  if (collector === undefined) return undefined;
  const stored = storedTrails().find(({ due, catalog }) => due && catalog === source?.key);
  return stored && { collector, trail: stored.trail };
}

async function send(collector: string, trail: Trail): Promise<void> {
  const { ok, status } = await fetch(collector, {
    method: 'POST',
    body: JSON.stringify(trail),
    credentials: 'omit',
    // The last step of a visit is often followed by leaving the page.
    keepalive: true,
    signal: AbortSignal.timeout(TIMEOUT_MILLISECONDS),
  });
  if (!ok && !REFUSALS.includes(status)) throw new Error(`The collector answered with error ${status}.`);
  if (ok) updateTrails((stored) => stored.trail.id === trail.id, { sent: true });
  // A trail that has grown meanwhile is still due.
  updateTrails((stored) => stored.trail.id === trail.id && lengthOf(stored.trail) === lengthOf(trail), {
    due: false,
  });
}

export async function sendDue(): Promise<void> {
  if (isSending) return;
  isSending = true;
  clearTimeout(retry);
  try {
    for (let due = nextDue(); due; due = nextDue()) await send(due.collector, due.trail);
  } catch {
    retry = setTimeout(() => void sendDue(), RETRY_MILLISECONDS);
  } finally {
    isSending = false;
  }
}

addEventListener('online', () => void sendDue());
