/** The address that puts a product in the cart. Any scheme but http(s) could run code in the page. */
export function cartAddress(template = '', sku?: string): string | null {
  // Half of a surrogate pair cannot be encoded.
  return sku && /^https?:/.test(template) && !/\p{Cs}/u.test(sku)
    ? template.replaceAll('{sku}', encodeURIComponent(sku))
    : null;
}
