import { getSystemErrorMap } from 'node:util';
import { InputError } from '../../catalog/model/input-error';

/** The system's own words for a failure, such as "no such file or directory". */
export function causeOf(error: unknown): string {
  const { errno, code, message } = error as NodeJS.ErrnoException;
  return code === 'EISDIR' ? 'it is a folder' : (getSystemErrorMap().get(errno ?? 0)?.[1] ?? message);
}

/** For `catch`: turns a failure to open or write a file into a sentence. */
export function cannot(verb: 'open' | 'write', path: string): (error: unknown) => never {
  return (error) => {
    throw new InputError(`Cannot ${verb} ${path}: ${causeOf(error)}.`);
  };
}
