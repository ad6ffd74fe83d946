import { access, constants, stat, writeFile } from 'node:fs/promises';
import { dirname } from 'node:path';
import { InputError } from '../../catalog/model/input-error';
import { cannot } from '../system/errors';
import { print } from '../system/output';

/** Fails before a long run and not after it, and keeps the command's own input from being lost. */
export async function checkWritable(out: string | undefined, source: string): Promise<void> {
  if (out === undefined) return;
  const [from, to] = await Promise.all([source, out].map((path) => stat(path).catch(() => undefined)));
  if (from && from.ino === to?.ino && from.dev === to.dev) {
    throw new InputError(`Writing ${out} would overwrite ${source}: choose another file.`);
  }
  if (to?.isDirectory()) throw new InputError(`Cannot write ${out}: it is a folder.`);
  await access(to ? out : dirname(out), constants.W_OK).catch((error: NodeJS.ErrnoException) => {
    if (error.code !== 'ENOENT') cannot('write', out)(error);
    throw new InputError(`Cannot write ${out}: there is no such folder.`);
  });
}

/** Writes lines to a file, or else to standard output. */
export async function writeOut(lines: AsyncIterable<string> | string[], out?: string): Promise<void> {
  async function* ended(): AsyncIterable<string> {
    for await (const line of lines) yield `${line}\n`;
  }
  if (out !== undefined) return writeFile(out, ended()).catch(cannot('write', out));
  for await (const line of ended()) await print(line);
}
