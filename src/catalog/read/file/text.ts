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

export function decode(
  bytes: Uint8Array,
  fileName: string,
  encoding: string | undefined = detect(sampleOf(bytes)) ?? undefined,
): string {
  try {
    // Unless it streams, Node 20 decodes Windows-1252 as Latin-1 and loses € and ”.
    return new TextDecoder(encoding).decode(bytes, { stream: encoding !== 'UTF-8' });
  } catch {
    throw new InputError(
      `${fileName} is in an encoding that cannot be read (${encoding}), so save it as UTF-8.`,
    );
  }
}
