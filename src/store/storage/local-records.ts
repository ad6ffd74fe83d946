// Small records in local storage, each under a key of its own, so that a bad one does not take the rest along.
import type { Formats } from './formats';
import { fromJson, restore } from './restore';
import { tellCannotSave, tellDamaged } from './storage-trouble';

type Kind = Exclude<keyof Formats, 'catalog'>;

/** Two shops can share an origin, so the page's folder is part of every name. */
export const STORAGE_NAME = `weighup:${new URL('.', location.href).pathname}`;

const keyOf = (kind: Kind, catalog: string): string => `${STORAGE_NAME}:${kind}:${catalog}`;

/** What storage refused lasts as long as the page. */
const unsaved = new Map<string, string>();

/** Each record as it was last read or written. Trails are recalled on every step, and reading them is slow. */
const known = new Map<string, { text: string; record: unknown }>();

function read(key: string): string | null {
  try {
    return unsaved.get(key) ?? localStorage.getItem(key);
  } catch {
    return null;
  }
}

export function recall<K extends Kind>(kind: K, catalog = ''): Formats[K] | undefined {
  const key = keyOf(kind, catalog);
  const text = read(key);
  if (text === null) return undefined;
  const last = known.get(key);
  if (last?.text === text) return last.record as Formats[K];
  const { value, damaged } = restore(kind, fromJson(text));
  if (damaged) tellDamaged();
  else known.set(key, { text, record: value });
  return value;
}

export function keep<K extends Kind>(kind: K, record: Formats[K], catalog = ''): void {
  const key = keyOf(kind, catalog);
  const text = JSON.stringify(record);
  known.set(key, { text, record });
  try {
    localStorage.setItem(key, text);
    unsaved.delete(key);
  } catch {
    unsaved.set(key, text);
    tellCannotSave();
  }
}

export function forgetRecordsOf(catalog: string): void {
  for (const key of [keyOf('visit', catalog), keyOf('saved', catalog)]) {
    if (!unsaved.delete(key) && read(key) !== null) localStorage.removeItem(key);
  }
}
