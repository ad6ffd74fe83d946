import { isImported, type Source } from '../catalog/source';
import { recall } from '../storage/local-records';
import { trailsOf } from '../catalog/shop-trails';

/** Undefined until the shopper has answered. An answer holds for the collector that it was given to. */
export function consentOn(source: Source): boolean | undefined {
  const consent = isImported(source) ? undefined : recall('consent', source.key);
  // An offline copy does not know the collector. Its trails wait, and are checked again before they go.
  const holds = source.copiedAt !== undefined || consent?.collector === trailsOf(source).collector;
  return holds ? consent?.agreed : undefined;
}
