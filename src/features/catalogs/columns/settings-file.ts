import { InputError } from '../../../catalog/model/input-error';
import { parseSettings, type Settings } from '../../../catalog/model/settings-schema';
import { download } from '../../../ui/download';
import { fromJson } from '../../../store/storage/restore';

const LARGEST_BYTES = 1e6;

export async function readSettingsFile(file: File): Promise<Settings> {
  const content = file.size <= LARGEST_BYTES && fromJson(await file.text());
  if (!content) throw new InputError(`${file.name} is not a settings file, which is a small file of JSON.`);
  return parseSettings(content, file.name);
}

export function downloadSettings(settings: Settings, catalogName: string): void {
  const name = `${catalogName.replace(/\.\w+$/, '')}.settings.json`;
  download(name, 'application/json', `${JSON.stringify(settings, null, 2)}\n`);
}
