import { SHOP_META_NAME, type ShopMeta } from '../../site/shop-meta';

const meta = document.querySelector<HTMLMetaElement>(`meta[name="${SHOP_META_NAME}"]`);

export const shopMeta = JSON.parse(meta?.content ?? '{}') as ShopMeta;

export const shopLogo = shopMeta.hasLogo
  ? document.querySelector<HTMLLinkElement>('link[rel="icon"]')?.href
  : undefined;
