// Tells contents apart. The browser's own digests are missing on a site without HTTPS.

/** A large file is read a piece at a time, so that the page stays responsive. */
const PIECE_BYTES = 512 * 1024;

type Halves = [low: number, high: number];

const seed = (size: number): Halves => [0x811c9dc5, size];

function mix([low, high]: Halves, bytes: Uint8Array): Halves {
  for (let at = 0; at < bytes.length; at++) {
    low = Math.imul(low ^ bytes[at]!, 0x01000193);
    high = (Math.imul(high, 31) + (low >>> 15)) | 0;
  }
  return [low, high];
}

const toText = (halves: Halves): string => halves.map((half) => (half >>> 0).toString(36)).join('');

export async function fingerprint(content: Blob): Promise<string> {
  let halves = seed(content.size);
  for (let at = 0; at < content.size; at += PIECE_BYTES) {
    halves = mix(halves, new Uint8Array(await content.slice(at, at + PIECE_BYTES).arrayBuffer()));
  }
  return toText(halves);
}

export function fingerprintText(text: string): string {
  const bytes = new TextEncoder().encode(text);
  return toText(mix(seed(bytes.length), bytes));
}
