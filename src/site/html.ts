import { escapeUTF8 } from 'entities';
import { accentStyle } from './accent';
import { type Front, FRONT_META } from './shop-meta';
import { type Allowances, contentPolicy } from './content-policy';

export interface Dressing extends Omit<Front, 'hasLogo'>, Omit<Allowances, 'style'> {
  accent?: string;
  /** A data address. */
  logo?: string;
}

/** The page's HTML with a shop's name, logo, colour and policy. */
export function dressPage(html: string, dressing: Dressing): string {
  const { name, logo, accent, isClosed, hosts, images, collector } = dressing;
  const style = accent && accentStyle(accent);
  const front: Front = { name, hasLogo: logo !== undefined, isClosed, hosts };
  const tags = [
    `<meta http-equiv="Content-Security-Policy" content="${contentPolicy({ images, collector, style })}" />`,
    `<meta name="${FRONT_META}" content="${escapeUTF8(JSON.stringify(front))}" />`,
    ...(style ? [`<style>${style}</style>`] : []),
  ];
  // Replacements are functions, because `$` means something in a string.
  return html
    .replace(/<meta charset[^>]*>/, (charset) => [charset, ...tags].join('\n    '))
    .replace(/<title>.*<\/title>/, (own) => (name ? `<title>${escapeUTF8(name)}</title>` : own))
    .replace(/<link rel="icon"[^>]*>/, (own) => (logo ? `<link rel="icon" href="${logo}" />` : own));
}
