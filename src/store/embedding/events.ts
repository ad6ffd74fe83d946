// What the shop is told of a visit: through public/embed.js when the page is framed, or else on its own window.
import type { Visit } from '../../engine/model/actions';
import type { Product } from '../../engine/model/screen';
import type { OpenCatalog } from '../catalog/open-catalog';
import { shopMeta } from '../catalog/shop-meta';
import { isImported } from '../catalog/source';
import { cartAddress } from './cart';
import { isEmbedded, tellHost } from './greeting';

export function announce(name: string, { source }: OpenCatalog, detail: object): void {
  // A file that the shopper opened is none of the shop's business.
  if (isImported(source)) return;
  // An older embed.js, which a browser may still have in its cache, looks for a choice in `product`.
  if (isEmbedded) tellHost({ weighup: name, detail, product: detail });
  else dispatchEvent(new CustomEvent(`weighup:${name}`, { detail }));
}

/** Only the kind of each action and the catalog's key for its attribute are told, as any value may have been typed. */
export function announceStep(catalog: OpenCatalog, visit: Visit): void {
  const actions = visit
    .at(-1)!
    .map((action) => ({ do: action.do, attribute: 'attribute' in action ? action.attribute : null }));
  announce('step', catalog, { steps: visit.length, actions });
}

export const cartOf = ({ source }: OpenCatalog, { sku }: Product): string | null =>
  isImported(source) ? null : cartAddress(shopMeta.cart, sku);

/** Call it on the press itself: a choice that comes back with a reload or a link must not fill a basket again. */
export function announceProduct(
  name: 'choose' | 'click',
  catalog: OpenCatalog,
  product: Product,
  to?: 'link' | 'cart',
): void {
  const { id, values, link = null, sku = null, formerPrice = null } = product;
  const cart = cartOf(catalog, product);
  announce(name, catalog, {
    id,
    name: product.name,
    values,
    link,
    sku,
    cart,
    formerPrice,
    ...(to && { to }),
  });
}
