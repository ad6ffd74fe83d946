// The catalog that the shop serves. The page's entry holds this, so it must not import the app, not even on demand.
import { InputError } from '../../catalog/model/input-error';
import type { Settings } from '../../catalog/model/settings-schema';
import { openCatalog, type OpenCatalog, type OpenOptions } from './open-catalog';
import type { CatalogSource, ShopTrails } from './source';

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

async function fetchModel(address: string, signal?: AbortSignal): Promise<string | undefined> {
  const response = await fetch(address, { cache: 'no-cache', credentials: 'omit', signal });
  return response.ok ? response.text() : undefined;
}

function shopTrails({ collector, model }: Record<string, unknown>, signal?: AbortSignal): ShopTrails {
  return {
    collector: typeof collector === 'string' ? collector : undefined,
    model: typeof model === 'string' ? fetchModel(model, signal).catch(() => undefined) : undefined,
  };
}

/** Fetches the catalog that `shop.json`, beside the page, names. */
async function fetchShop(signal?: AbortSignal): Promise<CatalogSource> {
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

export function openServed(options?: OpenOptions): Promise<OpenCatalog> {
  const catalog = ahead?.catalog ?? openCatalog(fetchShop(), options);
  ahead = undefined;
  return catalog;
}
