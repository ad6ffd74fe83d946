import { useState } from 'react';
import { InputError } from '../../../catalog/model/input-error';
import { parseSettings, type Settings } from '../../../catalog/model/settings-schema';
import { describeOpenFailure } from '../../../store/catalog/open-catalog';
import type { FileToCheck } from '../../../store/importing/import-store';
import { importCorrected } from '../../../store/importing/importing';
import { fromJson } from '../../../store/storage/restore';
import { download } from '../../../ui/download';

const LARGEST_BYTES = 1e6;

async function readSettingsFile(file: File): Promise<Settings> {
  const content = file.size <= LARGEST_BYTES && fromJson(await file.text());
  if (!content) throw new InputError(`${file.name} is not a settings file, which is a small file of JSON.`);
  return parseSettings(content, file.name);
}

function downloadSettings(settings: Settings, catalogName: string): void {
  const name = `${catalogName.replace(/\.\w+$/, '')}.settings.json`;
  download(name, 'application/json', `${JSON.stringify(settings, null, 2)}\n`);
}

export interface Draft {
  settings: Settings;
  /** The settings, once they have been edited. */
  edited: Settings | undefined;
  edit: (settings: Settings) => void;
  /** Why the last settings file was refused. */
  refusal: string | undefined;
  load: (file: File) => void;
  download: () => void;
  discard: () => void;
  apply: () => void;
}

/** What was last entered for a catalog, until its settings change. It outlasts the dialog, so that closing that loses nothing. */
const drafts = new Map<string, Settings>();

export function useDraft({ source, catalog }: FileToCheck): Draft {
  const applied = source.settings ?? { version: 1 };
  const key = JSON.stringify([source.key, applied]);
  const [entered, setEntered] = useState(drafts.get(key));
  const [refusal, setRefusal] = useState<string>();
  const edited = JSON.stringify(entered) === JSON.stringify(applied) ? undefined : entered;
  const settings = edited ?? applied;
  const edit = (next: Settings): void => {
    drafts.set(key, next);
    setEntered(next);
    setRefusal(undefined);
  };
  const refuse = (error: unknown): void => setRefusal(describeOpenFailure(error));
  return {
    settings,
    edited,
    edit,
    refusal,
    load: (file) => void readSettingsFile(file).then(edit, refuse),
    download: () => downloadSettings(settings, source.file.name),
    discard: () => edit(applied),
    apply: () => void importCorrected(source, settings, catalog !== undefined),
  };
}
