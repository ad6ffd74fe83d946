import { basename } from 'node:path';
import { type FileReading, UnclearColumnsError } from '../../catalog/model/file-reading';
import { InputError } from '../../catalog/model/input-error';
import type { Settings } from '../../catalog/model/settings-schema';
import { localDay } from '../../catalog/model/today';
import { readCatalog } from '../../profiles/read-catalog';
import { readBytes, readText } from './input-file';
import { describeQuestions, tell } from './owner-notes';

export interface CatalogFile {
  name: string;
  settings?: Settings;
  reading: FileReading;
}

async function openSettings(path: string): Promise<Settings> {
  const { parseSettings } = await import('../../catalog/model/settings-schema');
  try {
    return parseSettings(JSON.parse(await readText(path)), path);
  } catch (error) {
    if (error instanceof SyntaxError) throw new InputError(`${path} is not valid JSON: ${error.message}.`);
    throw error;
  }
}

/** `withSkus` asks for them whatever the settings say. */
export async function openCatalogFile(
  path: string,
  settingsPath?: string,
  withSkus = false,
): Promise<CatalogFile> {
  const given = settingsPath === undefined ? undefined : await openSettings(settingsPath);
  const settings: Settings | undefined = withSkus
    ? { version: 1, ...given, shop: { ...given?.shop, showSkus: true } }
    : given;
  const bytes = await readBytes(path);
  const name = basename(path);
  try {
    return { name, settings, reading: await readCatalog(bytes, name, { settings, today: localDay() }) };
  } catch (error) {
    if (error instanceof UnclearColumnsError) tell(describeQuestions(error.choices, settings));
    throw error;
  }
}
