import type { FileReading, ReadOptions } from '../catalog/model/file-reading';
import type { Profiles } from '../catalog/read/kind/choose-profile';
import { readWithProfiles } from '../catalog/read/read';
import { laptops } from './laptop/profile';
import { withOwnReaders } from './laptop/readers/own-readers';

const profiles = (): Profiles => ({
  known: [withOwnReaders(laptops)],
  forOtherGoods: async (...given) => (await import('./goods/profile')).goodsProfile(...given),
  furtherFields: async (...given) => (await import('./goods/further-fields')).furtherFields(...given),
});

/** Reads a shop's file as it is. Where it cannot, it throws an `InputError` that names the cause. */
export function readCatalog(
  content: ArrayBuffer | ArrayBufferView,
  fileName: string,
  options: ReadOptions = {},
): Promise<FileReading> {
  return readWithProfiles(profiles(), content, fileName, options);
}
