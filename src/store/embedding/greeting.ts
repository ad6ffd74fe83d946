// The host greets the page once it has loaded, which can be before the app has. So the page's entry listens.
import { shopMeta } from '../catalog/shop-meta';

export const isEmbedded = window.parent !== window;

/** The origin of the framing page, once it has greeted us and if the shop allows it. */
let host: string | undefined;
/** What has happened before the greeting. The host's script can arrive long after the page. */
const untold: object[] = [];

export function tellHost(message: object): void {
  if (host) window.parent.postMessage(message, host);
  else if (isEmbedded) untold.push(message);
}

export function listenForHost(): void {
  if (!isEmbedded) return;
  addEventListener('message', ({ source, origin, data }: MessageEvent<{ weighup?: unknown } | null>) => {
    // A page without an origin cannot be addressed, except by addressing everyone.
    if (source !== window.parent || data?.weighup !== 'hello' || origin === 'null') return;
    if (origin !== location.origin && shopMeta.hosts?.includes(origin) === false) return;
    host = origin;
    [{ weighup: 'hello' }, ...untold.splice(0)].forEach(tellHost);
  });
}
