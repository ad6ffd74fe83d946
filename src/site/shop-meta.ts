// What a site's HTML tells its page about the shop. It is there before any request, and offline.
export const SHOP_META_NAME = 'weighup';

export interface ShopMeta {
  name?: string;
  /** Whether the page's icon is the shop's logo. */
  hasLogo?: boolean;
  /** A shop's own site offers no other catalogs. */
  isClosed?: boolean;
  /** The origins that are sent events when they embed the page. Without a list, any is. */
  hosts?: string[];
  /** The address that puts a product in the shop's cart, with `{sku}` in place of its SKU. */
  cart?: string;
}
