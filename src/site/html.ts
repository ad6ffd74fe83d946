import { escapeUTF8 } from 'entities';
import { accentStyle } from './accent';
import { type AllowedSources, contentPolicy } from './content-policy';
import { SHOP_META_NAME, type ShopMeta } from './shop-meta';

export interface PageOptions extends Omit<ShopMeta, 'hasLogo'>, Omit<AllowedSources, 'style'> {
  accent?: string;
  /** A data address. */
  logo?: string;
}

/** The page's HTML with a shop's name, logo, colour and policy. */
export function customisePage(html: string, options: PageOptions): string {
  const { name, logo, accent, isClosed, hosts, cart, images, collector } = options;
  const style = accent && accentStyle(accent);
  const meta: ShopMeta = { name, hasLogo: logo !== undefined, isClosed, hosts, cart };
  const tags = [
    `<meta http-equiv="Content-Security-Policy" content="${contentPolicy({ images, collector, style })}" />`,
    `<meta name="${SHOP_META_NAME}" content="${escapeUTF8(JSON.stringify(meta))}" />`,
    ...(style ? [`<style>${style}</style>`] : []),
  ];
  // Replacements are functions, because `$` means something in a string.
  return html
    .replace(/<meta charset[^>]*>/, (charset) => [charset, ...tags].join('\n    '))
    .replace(/<title>.*<\/title>/, (own) => (name ? `<title>${escapeUTF8(name)}</title>` : own))
    .replace(/<link rel="icon"[^>]*>/, (own) => (logo ? `<link rel="icon" href="${logo}" />` : own));
}
