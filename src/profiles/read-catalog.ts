import type { FileReading, ReadOptions } from '../catalog/model/file-reading';
import { readWithProfiles } from '../catalog/read/read';

/** Reads a shop's file as it is. Where it cannot, it throws an `InputError` that names the cause. */
export function readCatalog(
  content: ArrayBuffer | ArrayBufferView,
  fileName: string,
  options: ReadOptions = {},
): Promise<FileReading> {
  return readWithProfiles(content, fileName, options);
}
