import { InputError } from '../catalog/model/input-error';

const MAX_KILOBYTES = 200;
const SIGNATURES: [type: string, opening: RegExp][] = [
  ['png', /^\x89PNG/],
  ['jpeg', /^\xff\xd8\xff/],
  ['gif', /^GIF8/],
  ['webp', /^RIFF.{4}WEBP/s],
  ['svg+xml', /^(?:\xef\xbb\xbf)?\s*(?=<)(?!<(?:!doctype )?html).*<svg\s[^>]*xmlns=/is],
];

/** The logo as a data address. As a file of the site, an SVG could be opened as a page and run its scripts. */
export function logoAddress(bytes: Buffer, name: string): string {
  if (bytes.length > MAX_KILOBYTES * 1000) {
    throw new InputError(`The logo ${name} is larger than ${MAX_KILOBYTES} kB.`);
  }
  const text = bytes.toString('latin1');
  const [type] = SIGNATURES.find(([, opening]) => opening.test(text)) ?? [];
  if (!type) throw new InputError(`The logo ${name} is not a PNG, JPEG, GIF, WebP or SVG image.`);
  return `data:image/${type};base64,${bytes.toString('base64')}`;
}
