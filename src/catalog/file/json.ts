import { InputError } from '../input-error';
import { LIMITS, occurrences, refusePast } from './limits';
import { type Entry, entrySheet, isEntry } from './records';
import { cellText, isFilled, type Sheet, sheetOf } from './sheet';

const DEEPEST_LIST = 4;

/** The value, or the parser's complaint. */
function parsed(text: string): unknown {
  try {
    return JSON.parse(text);
  } catch (error) {
    return error;
  }
}

/** One JSON value, or the list that JSON Lines stands for. */
function parseValues(source: string, fileName: string): unknown {
  // Python writes NaN for a missing number.
  const text = source.replace(/(?<=": ?)(?:NaN|-?Infinity)(?=\s*[,}])/g, 'null');
  const whole = parsed(text);
  if (!(whole instanceof Error)) return whole;
  if (/^\{.*\}\s*$/.test(text.trimStart().split(/[\r\n]/, 1)[0]!)) {
    const lines = text.split(/\r\n?|\n/);
    refusePast('rows', lines.filter(isFilled).length, fileName);
    return lines.flatMap((line, at) => {
      const value = isFilled(line) ? parsed(line) : [];
      if (!(value instanceof Error)) return value;
      throw new InputError(`${fileName} is cut off or damaged: line ${at + 1} is not valid JSON.`);
    });
  }
  const isCutOff = /^\s*[[{]/.test(text) && !/[\]}]/.test(text.trimEnd().slice(-1));
  throw new InputError(
    `${fileName} ${isCutOff ? 'looks cut off, as it is' : 'is'} not valid JSON (${whole.message.replace(/\s+/g, ' ')}).`,
  );
}

/** pandas writes a table by column, each keyed by row number. */
function fromColumns(columns: Record<string, Entry>): Entry[] {
  const named = Object.entries(columns);
  return Object.keys(named[0]![1]).map((row) =>
    Object.fromEntries(named.map(([header, cells]) => [header, cells[row]])),
  );
}

/** The longest list of products, which may be wrapped as in `{ "data": { "products": [] } }` or keyed by id. */
function entriesIn(value: unknown, depth: number): Entry[] {
  if (Array.isArray(value)) return value.filter(isEntry);
  if (!isEntry(value) || depth > DEEPEST_LIST) return [];
  const members = Object.values(value);
  const firstKey = isEntry(members[0]) && Object.keys(members[0])[0];
  const isKeyed = members.length > 1 && members.every((entry) => isEntry(entry) && `${firstKey}` in entry);
  if (isKeyed && firstKey === '0') return fromColumns(value as Record<string, Entry>);
  if (isKeyed) return Object.entries(value).map(([id, entry]) => ({ id, ...(entry as Entry) }));
  return members.map((member) => entriesIn(member, depth + 1)).sort((a, b) => b.length - a.length)[0] ?? [];
}

export function parseJson(text: string, fileName: string): Sheet {
  // Each takes two characters in the file, and some fifty bytes once it is parsed.
  const count = (opening: string): number => occurrences(text, opening, LIMITS['objects and lists']);
  refusePast('objects and lists', count('{') + count('['), fileName);
  const value = parseValues(text, fileName);
  if (Array.isArray(value) && value.every(Array.isArray)) {
    return sheetOf(value.map((cells: unknown[]) => cells.map(cellText)));
  }
  const isOneProduct = isEntry(value) && 'price' in value;
  const entries = isOneProduct ? [value] : entriesIn(value, 0);
  if (entries.length === 0) throw new InputError(`${fileName} is JSON with no list of products in it.`);
  return entrySheet(entries, fileName);
}
