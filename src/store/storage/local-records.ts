// Small records in local storage, each under a key of its own, so that a bad one does not take the rest along.
import { notify } from '../notices';
import type { Formats } from './formats';
import { fromJson, restore } from './restore';

let hasNotified = false;

/** Said once, because every step would say it again. */
function notifyCannotSave(): void {
  if (hasNotified) return;
  hasNotified = true;
  notify('storage', {
    tone: 'error',
    title: 'Your visit could not be saved',
    text: 'This browser’s storage is full or blocked. You can shop on, and Share gives you a link to come back by.',
  });
}

export function notifyDamaged(): void {
  notify('storage', {
    tone: 'error',
    title: 'Some saved data could not be read',
    text: 'It is damaged, or from a newer Weighup. Everything else is as you left it.',
  });
}

type Kind = Exclude<keyof Formats, 'catalog'>;

/** Two shops can share an origin, so the page's folder is part of every name. */
export const STORAGE_NAME = `weighup:${new URL('.', location.href).pathname}`;

const storageKey = (kind: Kind, catalog: string): string => `${STORAGE_NAME}:${kind}:${catalog}`;

/** What storage refused lasts as long as the page. */
const unsaved = new Map<string, string>();

/** Each record as it was last read or written. Trails are read on every step, and reading them is slow. */
const cache = new Map<string, { text: string; record: unknown }>();

function read(key: string): string | null {
  try {
    return unsaved.get(key) ?? localStorage.getItem(key);
  } catch {
    return null;
  }
}

export function readRecord<K extends Kind>(kind: K, catalog = ''): Formats[K] | undefined {
  const key = storageKey(kind, catalog);
  const text = read(key);
  if (text === null) return undefined;
  const last = cache.get(key);
  if (last?.text === text) return last.record as Formats[K];
  const { value, damaged } = restore(kind, fromJson(text));
  if (damaged) notifyDamaged();
  else cache.set(key, { text, record: value });
  return value;
}

export function writeRecord<K extends Kind>(kind: K, record: Formats[K], catalog = ''): void {
  const key = storageKey(kind, catalog);
  const text = JSON.stringify(record);
  cache.set(key, { text, record });
  try {
    localStorage.setItem(key, text);
    unsaved.delete(key);
  } catch {
    unsaved.set(key, text);
    notifyCannotSave();
  }
}

/** What a shopper has done on one catalog. */
const OWN_RECORDS = ['visit', 'saved', 'references'] as const;

export function copyRecords(from: string, to: string): void {
  for (const kind of OWN_RECORDS) {
    const record = readRecord(kind, from);
    if (record) writeRecord(kind, record, to);
  }
}

export function deleteRecordsOf(catalog: string): void {
  for (const key of OWN_RECORDS.map((kind) => storageKey(kind, catalog))) {
    if (!unsaved.delete(key) && read(key) !== null) localStorage.removeItem(key);
  }
}
