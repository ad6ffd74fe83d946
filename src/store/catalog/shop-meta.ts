import { FRONT_META, type Front } from '../../site/shop-meta';

const meta = document.querySelector<HTMLMetaElement>(`meta[name="${FRONT_META}"]`);

export const shopMeta = JSON.parse(meta?.content ?? '{}') as Front;

export const shopLogo = shopMeta.hasLogo
  ? document.querySelector<HTMLLinkElement>('link[rel="icon"]')?.href
  : undefined;
