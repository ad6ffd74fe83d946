// What `shop.json` says about trails. None of it applies to a file that the shopper imported.
import type { Engine } from '../../worker/start-engine';
import { isImported, type ShopTrails, type Source } from './source';

/** How long a model may keep a catalog that is ready from being shown. */
const GRACE_MILLISECONDS = 1000;

async function fetchModel(address: string, signal?: AbortSignal): Promise<string | undefined> {
  const response = await fetch(address, { cache: 'no-cache', credentials: 'omit', signal });
  return response.ok ? response.text() : undefined;
}

export function shopTrails({ collector, model }: Record<string, unknown>, signal?: AbortSignal): ShopTrails {
  return {
    collector: typeof collector === 'string' ? collector : undefined,
    model: typeof model === 'string' ? fetchModel(model, signal).catch(() => undefined) : undefined,
  };
}

export const trailsOf = (source: Source): ShopTrails => (isImported(source) ? {} : (source.trails ?? {}));

/** Call it before the first screen: a later change of ranking would alter what earlier steps meant. */
export async function lendModel(engine: Engine, source: Source): Promise<void> {
  const late = new Promise<undefined>((resolve) => setTimeout(resolve, GRACE_MILLISECONDS));
  const json = await Promise.race([trailsOf(source).model, late]);
  // Everything works without a model, so a damaged one is passed over.
  if (json !== undefined) await engine.rankWith(json).catch(() => {});
}
