import { type Entry, entriesAt, isEntry } from './records';
import { cellText } from './sheet';

const isProduct = (entry: Entry): boolean =>
  'handle' in entry && entriesAt(entry.variants).some((variant) => 'option1' in variant);

/** A theme's JSON gives an address without its scheme. */
const addressOf = (image: unknown): string =>
  cellText(isEntry(image) ? image.src : image).replace(/^\/\//, 'https://');

/** The storefront says whether a variant can be bought, and the Admin API gives what that follows from. */
function stockOf({ available, inventory_management, inventory_quantity, inventory_policy }: Entry): Entry {
  const isStated = typeof available === 'boolean';
  return {
    'Variant Inventory Tracker': isStated ? 'shopify' : inventory_management,
    'Variant Inventory Qty': isStated ? Number(available) : inventory_management && inventory_quantity,
    'Variant Inventory Policy': isStated ? 'deny' : inventory_policy,
  };
}

function rowsOf(product: Entry, hasSkus: boolean): Entry[] {
  const images: unknown[] = Array.isArray(product.images) ? product.images : [];
  const options: unknown[] = Array.isArray(product.options) ? product.options : [];
  // A theme's JSON has prices in hundredths, whatever the currency.
  const money = (amount: unknown): unknown =>
    typeof amount === 'number' && 'price_min' in product ? (amount / 100).toFixed(2) : amount;
  const imageOf = ({ id, image_id, featured_image }: Entry): unknown =>
    featured_image ??
    entriesAt(images).find(
      (image) => (image_id && image.id === image_id) || [image.variant_ids].flat().includes(id ?? NaN),
    );
  const metafields = entriesAt(product.metafields).map(({ namespace, key, value }) => [
    `${cellText(key)} (product.metafields.${cellText(namespace)}.${cellText(key)})`,
    cellText(value),
  ]);

  return entriesAt(product.variants).map((variant) => ({
    Handle: product.handle,
    Title: product.title,
    'Body (HTML)': product.body_html ?? product.description,
    Vendor: product.vendor,
    Type: product.product_type ?? product.type,
    Status: product.status,
    Published: product.published_at !== null,
    ...Object.fromEntries(
      options.flatMap((option, at) => [
        [`Option${at + 1} Name`, isEntry(option) ? option.name : option],
        [`Option${at + 1} Value`, variant[`option${at + 1}`]],
      ]),
    ),
    ...(options.length === 0 && { 'Option1 Value': variant.title }),
    'Variant ID': variant.id,
    'Variant SKU': hasSkus ? variant.sku : variant.id,
    'Variant Grams': variant.grams,
    ...stockOf(variant),
    'Variant Price': money(variant.price),
    'Variant Compare At Price': money(variant.compare_at_price),
    Currency: variant.price_currency,
    'Image Src': addressOf(product.image ?? images[0]),
    'Variant Image': addressOf(imageOf(variant)),
    URL: product.url,
    ...Object.fromEntries(metafields),
  }));
}

/** The rows of Shopify's CSV that its `products.json` stands for, from the storefront or the Admin API. */
export function shopifyRows(products: Entry[]): Entry[] | undefined {
  if (!isProduct(products[0]!)) return undefined;
  const hasSkus = products.some(({ variants }) => entriesAt(variants).some(({ sku }) => sku));
  return products.flatMap((product) => rowsOf(product, hasSkus));
}
