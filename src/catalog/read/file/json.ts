import { InputError } from '../../model/input-error';
import { LIMITS, occurrences, refusePast } from './limits';
import { type Entry, entrySheet, isEntry } from './records';
import { type Sheet, cellText, isFilled, sheetOf } from './sheet';
import { shopifyRows } from './shopify-json';
import { wooCommerceRows } from './woocommerce-json';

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

const PRODUCT_LISTS = ['products', 'items'];
const NOT_LISTED = /sold|archiv|draft|delet|discontinu|hidden|inactive|stock|related|unavailable/i;

const hasPrice = (entry: Entry = {}): boolean =>
  Object.keys(entry).some((key) => /price|^variants$/i.test(key));

/** The products of categories or pages that each list their own. */
function ungrouped(entries: Entry[], listNames: string[], depth: number): Entry[] {
  const key = Object.keys(entries[0] ?? {}).find((name) => listNames.includes(name.toLowerCase()));
  if (key === undefined || hasPrice(entries[0]) || depth > DEEPEST_LIST) return entries;
  const products = entries.flatMap((group) => entriesIn(group[key], listNames, depth + 1));
  return hasPrice(products[0]) ? products : entries;
}

/** The longest list of products, which may be wrapped as in `{ "data": { "products": [] } }` or keyed by id. */
function entriesIn(value: unknown, listNames: string[], depth: number): Entry[] {
  if (Array.isArray(value)) return ungrouped(value.filter(isEntry), listNames, depth);
  if (!isEntry(value) || depth > DEEPEST_LIST) return [];
  const members = Object.values(value);
  const firstKey = isEntry(members[0]) && Object.keys(members[0])[0];
  const isKeyed = members.length > 1 && members.every((entry) => isEntry(entry) && `${firstKey}` in entry);
  if (isKeyed && firstKey === '0') return fromColumns(value as Record<string, Entry>);
  if (isKeyed) return Object.entries(value).map(([id, entry]) => ({ id, ...(entry as Entry) }));
  const lists = Object.entries(value)
    .map(([key, member]) => ({ key, list: entriesIn(member, listNames, depth + 1) }))
    .sort((a, b) => b.list.length - a.list.length);
  const [longest = [], ...others] = lists
    .filter(({ key }, at) => at === 0 || !NOT_LISTED.test(key))
    .map(({ list }) => list);
  // Lists that start with the same keys are the departments of one shop.
  const shapeOf = ([entry = {}]: Entry[]): string => Object.keys(entry).slice(0, 3).join();
  return longest.concat(...others.filter((list) => shapeOf(list) === shapeOf(longest) && hasPrice(list[0])));
}

/** A header and its rows, as plain lists or as pandas and Google Sheets wrap them. */
function rowsIn(value: unknown): unknown[][] | undefined {
  const {
    columns,
    headers = columns,
    data,
    rows = data,
    values = rows,
  } = isEntry(value) ? value : { values: value };
  if (!Array.isArray(values) || !values.every(Array.isArray) || (isEntry(value) && values.length === 0))
    return undefined;
  return Array.isArray(headers) ? [headers, ...values] : values;
}

export function parseJson(text: string, fileName: string, listNames: string[]): Sheet {
  // Each takes two characters in the file, and some fifty bytes once it is parsed.
  const count = (opening: string): number => occurrences(text, opening, LIMITS['objects and lists']);
  refusePast('objects and lists', count('{') + count('['), fileName);
  const value = parseValues(text, fileName);
  const rows = rowsIn(value);
  if (rows) return sheetOf(rows.map((cells) => cells.map(cellText)));
  const one = isEntry(value) && isEntry(value.product) ? value.product : value;
  const isOneProduct =
    isEntry(one) && ['price', 'permalink', 'handle'].some((key) => key in one) && !('products' in one);
  const entries = isOneProduct ? [one] : entriesIn(value, [...PRODUCT_LISTS, ...listNames], 0);
  if (entries.length === 0) throw new InputError(`${fileName} is JSON with no list of products in it.`);
  return entrySheet(shopifyRows(entries) ?? wooCommerceRows(entries) ?? entries, fileName);
}
