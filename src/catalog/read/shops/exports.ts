import type { Settings } from '../../model/settings-schema';
import { headed } from '../headers/header-words';
import type { SheetWords } from '../profile/sheet-words';
import { type Cells, shareOf } from '../table/cells';
import { withHeadingsJoined } from '../table/headings';
import { withMergedCellsFilled } from '../table/merged-cells';
import type { Table } from '../table/table';

interface ShopSystem {
  name: string;
  /** Whether a table is its export. */
  wrote: (table: Table) => boolean;
  /** Loads the function that makes a plain table of its export. */
  load: () => Promise<(table: Table, settings: Settings) => Table>;
}

const hasHeaders =
  (...headers: RegExp[]) =>
  ({ columns }: Table): boolean =>
    headers.every((header) => headed(columns, header));

/** WooCommerce translates its headers, but not the cells of this column. */
export const holdsWooTypes = (cells: Cells): boolean =>
  shareOf(cells, (text) =>
    /^(?:simple|variable|variation|grouped|external|(?:variable-)?subscription(?:_variation)?)(?:, ?(?:downloadable|virtual))*$/i.test(
      text,
    ),
  ) > 0.8;

/** The first that fits counts, so those with the plainest headers come last. */
const SHOP_SYSTEMS: ShopSystem[] = [
  {
    name: 'Magento',
    wrote: hasHeaders(/^attribute set(?: code)?$/, /^sku$/),
    load: async () => (await import('./magento')).fromMagento,
  },
  {
    name: 'Wix',
    wrote: hasHeaders(/^handle(?: id)?$/, /^field type$/),
    load: async () => (await import('./wix')).fromWix,
  },
  {
    name: 'Squarespace',
    wrote: hasHeaders(/^variant id non editable$/, /^title$/),
    load: async () => (await import('./squarespace')).fromSquarespace,
  },
  {
    name: 'BigCommerce',
    wrote: hasHeaders(/^item(?: type)?$/, /^(?:inventory tracking|track inventory)$/),
    load: async () => (await import('./bigcommerce')).fromBigCommerce,
  },
  {
    name: 'Shopware',
    wrote: hasHeaders(/^product number$/, /^(?:parent id|active)$/, /^price gross$/),
    load: async () => (await import('./shopware')).fromShopware,
  },
  {
    name: 'PrestaShop',
    wrote: hasHeaders(/^active 0 1$/, /^price tax (?:in|ex)cl/),
    load: async () => (await import('./prestashop')).fromPrestaShop,
  },
  {
    name: 'Amazon',
    wrote: hasHeaders(/^seller sku$/, /^item name$/),
    load: async () => (await import('./amazon')).fromAmazon,
  },
  {
    name: 'Shopify',
    wrote: hasHeaders(/^(?:url )?handle$/, /^title$/, /^(?:variant .+|option1 .+|vendor|url handle)$/),
    load: async () => (await import('./shopify')).fromShopify,
  },
  {
    name: 'WooCommerce',
    wrote: (table) =>
      table.columns.slice(0, 5).some(holdsWooTypes) ||
      hasHeaders(/^regular price$/, /^attribute 1 name$/)(table),
    load: async () => (await import('./woocommerce')).fromWooCommerce,
  },
  {
    name: 'Google Merchant',
    wrote: (table) =>
      table.columns.some(({ header }) => header.startsWith('product_detail: ')) ||
      hasHeaders(
        /^(?:g )?id$/,
        /^(?:g )?(?:title|structured title.*)$/,
        /^(?:g )?(?:image link|item group id|availability|product detail.*)$/,
      )(table),
    load: async () => (await import('./google')).fromGoogle,
  },
];

/** The table with one header for each column and one row for each thing to buy, and the shop system that wrote it. */
export async function plainTable(
  table: Table,
  settings: Settings,
  words: SheetWords,
): Promise<{ table: Table; shop?: string }> {
  const system = SHOP_SYSTEMS.find(({ wrote }) => wrote(table));
  if (system) return { table: (await system.load())(table, settings), shop: system.name };
  // Any other table may have been kept by hand.
  return { table: withMergedCellsFilled(withHeadingsJoined(table, words), words) };
}
