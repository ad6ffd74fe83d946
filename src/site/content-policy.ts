import { createHash } from 'node:crypto';

/** Past this many, a list of hosts would outweigh the page. */
const MOST_ORIGINS = 200;
const ANY_ORIGIN = ['https:', 'http:'];

/** A URL's host may hold marks such as `;` and `*`, which a policy would take for its own syntax. */
export const isPlainOrigin = (origin: string): boolean => /^https?:\/\/[a-z\d.-]+(?::\d+)?$/.test(origin);

export interface AllowedSources {
  /** The catalog's photos, or `any` where the shopper may open another catalog. */
  images: readonly (string | undefined)[] | 'any';
  /** The collector's address, which may be relative. */
  collector?: string;
  /** The text of the page's one inline style. */
  style?: string;
}

function originsOf(addresses: readonly (string | undefined)[]): string[] {
  const origins = [...new Set(addresses)].flatMap((address = '') =>
    URL.canParse(address) ? new URL(address).origin : [],
  );
  return [...new Set(origins)].filter(isPlainOrigin).sort();
}

export function contentPolicy({ images, collector, style }: AllowedSources): string {
  const photos = images === 'any' ? ANY_ORIGIN : originsOf(images);
  const styles = style ? [`'sha256-${createHash('sha256').update(style).digest('base64')}'`] : [];
  return [
    ['default-src', "'none'"],
    ['script-src', "'self'"],
    ['worker-src', "'self'"],
    ['style-src', "'self'", ...styles],
    ['font-src', "'self'"],
    ['img-src', "'self'", 'data:', ...(photos.length > MOST_ORIGINS ? ANY_ORIGIN : photos)],
    ['connect-src', "'self'", ...originsOf([collector])],
    ['base-uri', "'none'"],
    ['form-action', "'none'"],
  ]
    .map((directive) => directive.join(' '))
    .join('; ');
}
