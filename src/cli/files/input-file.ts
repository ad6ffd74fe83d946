import { createReadStream } from 'node:fs';
import { readFile, stat } from 'node:fs/promises';
import { buffer } from 'node:stream/consumers';
import { LIMITS, refusePast } from '../../catalog/read/file/limits';
import { decode } from '../../catalog/read/file/text';
import { cannot } from '../system/errors';

/** Reads no more than it takes to tell that a file, or a pipe, is too large. */
export async function readBytes(path: string): Promise<Uint8Array> {
  const found = await stat(path).catch(cannot('open', path));
  refusePast('megabytes', found.size / 1e6, path);
  const reading = found.isFile()
    ? readFile(path)
    : buffer(createReadStream(path, { end: LIMITS.megabytes * 1e6 }));
  const bytes = await reading.catch(cannot('open', path));
  refusePast('megabytes', bytes.length / 1e6, path);
  return bytes;
}

export async function readText(path: string): Promise<string> {
  return decode(await readBytes(path), path).text;
}
