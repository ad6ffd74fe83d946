import { detect } from 'chardet';
import { InputError } from '../../model/input-error';

const SAMPLE_BYTES = 16_384;

/** Detection is slow and learns nothing from plain ASCII, so it gets the stretch where that ends. */
function sampleOf(bytes: Uint8Array): Uint8Array {
  let first = 0;
  while (first < bytes.length && bytes[first]! < 0x80) first++;
  const start = Math.max(0, first - SAMPLE_BYTES / 2) & ~3;
  return bytes.subarray(start, start + SAMPLE_BYTES);
}

/** Unicode needs no declaration, and programs often declare it wrongly. */
const DECLARED = /^\s*<\?xml[^>]*\sencoding\s*=\s*["'](?!utf)([\w.:-]+)/i;

/** A file's text, in the encoding that the owner or an XML declaration names, or else the one that is detected. */
export function decode(
  bytes: Uint8Array,
  fileName: string,
  named: string | undefined = DECLARED.exec(String.fromCharCode(...bytes.subarray(0, 200)))?.[1],
): { text: string; guessedEncoding?: string } {
  const encoding = named ?? detect(sampleOf(bytes)) ?? 'UTF-8';
  try {
    // Unless it streams, Node 20 decodes Windows-1252 as Latin-1 and loses € and ”.
    const text = new TextDecoder(encoding).decode(bytes, { stream: encoding !== 'UTF-8' });
    return named || /^(?:UTF|ASCII)/.test(encoding) ? { text } : { text, guessedEncoding: encoding };
  } catch {
    throw new InputError(
      `${fileName} is in an encoding that cannot be read (${encoding}), so save it as UTF-8.`,
    );
  }
}
