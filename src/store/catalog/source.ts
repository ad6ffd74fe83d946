import type { Settings } from '../../catalog/model/settings-schema';
import type { StoredCatalog } from '../storage/formats';
import { fingerprint } from '../fingerprint';

/** What `shop.json` says about trails. */
export interface ShopTrails {
  /** The address that takes trails. */
  collector?: string;
  /** The model's JSON, on its way beside the catalog. Undefined if it does not come. */
  model?: Promise<string | undefined>;
}

/** A catalog before it is read. */
export interface Source {
  /** `shop:` and the shop's name, which outlasts new prices, or `file:` and the fingerprint of an imported file. */
  key: string;
  name: string;
  sample: boolean;
  /** Kept so that a crashed worker can be replaced without fetching or asking for the file again. */
  file: File;
  settings?: Settings;
  /** Set when the shop could not be reached: the time at which this copy of its catalog was made. */
  copiedAt?: number;
  trails?: ShopTrails;
}

export const isImported = ({ key }: { key: string }): boolean => key.startsWith('file:');

export function toSource({ key, name, sample, bytes, fileName, settings }: StoredCatalog): Source {
  return { key, name, sample, settings, file: new File([bytes], fileName) };
}

export const importedKey = async (file: Blob): Promise<string> => `file:${await fingerprint(file)}`;
