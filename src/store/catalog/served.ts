// The catalog that the shop serves. The page's entry holds this, so it must not import the app.
import { InputError } from '../../catalog/model/input-error';
import type { Settings } from '../../catalog/model/settings-schema';
import { shopTrails } from './shop-trails';
import { openCatalog, type OpenCatalog, type Opening } from './open-catalog';
import type { Source } from './source';

export class UnreachableError extends InputError {}

async function download(address: string, signal?: AbortSignal): Promise<Blob> {
  let response: Response;
  try {
    // Prices change, and the next run of the command line may serve another file at the same address.
    response = await fetch(address, { cache: 'no-cache', signal });
    if (response.ok) return await response.blob();
  } catch {
    throw new UnreachableError('The shop could not be reached, so please check your connection.');
  }
  throw new InputError(`The shop answered with error ${response.status} when asked for ${address}.`);
}

function parseShop(text: string): Record<string, unknown> {
  try {
    return { ...(JSON.parse(text) as object) };
  } catch {
    throw new InputError('The shop’s settings in shop.json are not valid JSON.');
  }
}

/** Fetches the catalog that `shop.json`, beside the page, names. */
async function fetchShop(signal?: AbortSignal): Promise<Source> {
  const shop = parseShop(await (await download('shop.json', signal)).text());
  const { catalog, name: given, sample, settings } = shop;
  if (typeof catalog !== 'string') throw new InputError('The shop’s settings in shop.json name no catalog.');
  const name = typeof given === 'string' ? given : catalog;
  const fileName = decodeURIComponent(catalog.replace(/^.*\/|\?.*$/g, ''));
  const trails = shopTrails(shop, signal);
  const file = new File([await download(catalog, signal)], fileName);
  // The reader checks the settings.
  return {
    key: `shop:${name}`,
    name,
    sample: sample === true,
    file,
    trails,
    settings: settings as Settings | undefined,
  };
}

let ahead: { catalog: Promise<OpenCatalog>; control: AbortController } | undefined;

/** Starts on the catalog before the page knows that the visit is on it, as nearly every visit is. */
export function openAhead(): void {
  const control = new AbortController();
  ahead = { catalog: openCatalog(fetchShop(control.signal), { signal: control.signal }), control };
  // The first screen is the slowest to work out. A failure is for `openServed` to report.
  ahead.catalog.then(({ engine }) => engine.screen([])).catch(() => {});
}

/** For a visit that turns out to be on another catalog. */
export function abandonAhead(): void {
  ahead?.control.abort();
  ahead?.catalog.then(({ engine }) => engine.stop()).catch(() => {});
  ahead = undefined;
}

export function openServed(opening?: Opening): Promise<OpenCatalog> {
  const catalog = ahead?.catalog ?? openCatalog(fetchShop(), opening);
  ahead = undefined;
  return catalog;
}
