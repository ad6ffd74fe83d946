import { type Front, FRONT_META } from '../../site/shop-meta';

const meta = document.querySelector<HTMLMetaElement>(`meta[name="${FRONT_META}"]`);

export const front = JSON.parse(meta?.content ?? '{}') as Front;

export const shopLogo = front.hasLogo
  ? document.querySelector<HTMLLinkElement>('link[rel="icon"]')?.href
  : undefined;
