import { headed } from '../headers/headers';
import { shareOf } from '../table/cells';
import type { Table } from '../table/table';

export type Shop = 'Shopify' | 'WooCommerce' | 'Google Merchant';

/** WooCommerce translates its headers, but not these cells. */
export const WOO_TYPE = /^(?:simple|variable|variation|grouped|external)(?:, ?(?:downloadable|virtual))*$/i;

function shopOf({ columns }: Table): Shop | undefined {
  const has = (pattern: RegExp): boolean => headed(columns, pattern) !== undefined;
  if (has(/^(?:url )?handle$/) && has(/^title$/) && has(/^(?:variant .+|option1 .+|vendor|url handle)$/)) {
    return 'Shopify';
  }
  const isTyped = columns.slice(0, 5).some((cells) => shareOf(cells, (text) => WOO_TYPE.test(text)) > 0.8);
  if (isTyped || (has(/^regular price$/) && has(/^attribute 1 name$/))) return 'WooCommerce';
  const isFeed =
    has(/^(?:g )?id$/) && has(/^(?:g )?(?:image link|item group id|availability|product detail.*)$/);
  return isFeed && has(/^(?:g )?title$/) ? 'Google Merchant' : undefined;
}

const READERS: Record<Shop, () => Promise<(table: Table) => Table>> = {
  Shopify: async () => (await import('./shopify')).fromShopify,
  WooCommerce: async () => (await import('./woocommerce')).fromWooCommerce,
  'Google Merchant': async () => (await import('./google')).fromGoogle,
};

/** The exports that the first release read as plain tables, or as another shop's, each with its telltale headers. */
const LATER_SHOPS = {
  Magento: [/^attribute set(?: code)?$/, /^sku$/],
  Wix: [/^handle(?: id)?$/, /^field type$/],
  Squarespace: [/^variant id non editable$/, /^title$/],
  BigCommerce: [/^item(?: type)?$/, /^(?:inventory tracking|track inventory)$/],
  Shopware: [/^parent id$/, /^product number$/, /^price gross$/],
  PrestaShop: [/^active 0 1$/, /^price tax (?:in|ex)cl/],
  Amazon: [/^seller sku$/, /^item name$/],
};

export type LaterShop = keyof typeof LATER_SHOPS;

export function laterShopOf({ columns }: Table): LaterShop | undefined {
  const shops = Object.keys(LATER_SHOPS) as LaterShop[];
  return shops.find((shop) => LATER_SHOPS[shop].every((pattern) => headed(columns, pattern)));
}

/** A shop system's export as a plain table, with one row per thing to buy and one column per spec. */
export async function plainTable(table: Table): Promise<{ table: Table; shop?: Shop }> {
  const shop = shopOf(table);
  return shop ? { table: (await READERS[shop]())(table), shop } : { table };
}
