import { basename } from 'node:path';
import type { FileReading } from '../catalog/file-reading';
import { InputError } from '../catalog/input-error';
import { readCatalog } from '../catalog/read';
import type { Settings } from '../catalog/settings/schema';
import { localDay } from '../catalog/today';
import { readBytes, readText } from './input-file';

export interface CatalogFile {
  name: string;
  settings?: Settings;
  reading: FileReading;
}

async function openSettings(path: string): Promise<Settings> {
  const { parseSettings } = await import('../catalog/settings/schema');
  try {
    return parseSettings(JSON.parse(await readText(path)), path);
  } catch (error) {
    if (error instanceof SyntaxError) throw new InputError(`${path} is not valid JSON: ${error.message}.`);
    throw error;
  }
}

export async function openCatalog(path: string, settingsPath?: string): Promise<CatalogFile> {
  const settings = settingsPath === undefined ? undefined : await openSettings(settingsPath);
  const bytes = await readBytes(path);
  const name = basename(path);
  return { name, settings, reading: await readCatalog(bytes, name, { settings, today: localDay() }) };
}
