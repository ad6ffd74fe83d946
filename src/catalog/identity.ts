import { type Cells, textAt } from './cells';
import { headerWords } from './headers';
import { isPrivate } from './private';
import type { Profile } from './profile';
import { type Layout, recognise } from './recognise';
import { tally } from './tally';

/** Headers of what changes while a product stays the same. */
const CHANGING =
  /\b(?:price|discount|rating|stars|reviews?|votes|stock|quantity|qty|availability|updated|date|sale|group id)\b/;
const COUNTER_HEADER = /^(?:|unnamed 0|index|n[or]?|num|number|row(?: \w+)?|s ?no|s[lr] no|(?:\w+ )?id)$/;

/** Whether a column only numbers the rows, in whatever order they now are. It says nothing about a product. */
export function isRowCounter({ header, texts, codes }: Cells): boolean {
  if (texts.length - 1 < codes.length || !COUNTER_HEADER.test(headerWords(header))) return false;
  return texts.every((text) => /^\d*$/.test(text) && Number(text) <= 2 * codes.length + 10);
}

/** FNV-1a with a final mix, so that sums of hashes stay well spread. */
function hash(text: string, seed: number): number {
  let state = seed;
  for (let at = 0; at < text.length; at++) state = Math.imul(state ^ text.charCodeAt(at), 0x01000193);
  state = Math.imul(state ^ (state >>> 16), 0x85ebca6b);
  return state ^ (state >>> 13);
}

/** A 41-bit hash of a row's cells, which is 8 characters in base 36. Blank cells and column order do not count. */
function fingerprinter(columns: readonly Cells[]): (row: number) => number {
  const hashed = columns.map(({ texts, codes }) => {
    const [low, high] = [new Int32Array(texts.length), new Int32Array(texts.length)];
    for (let code = 1; code < texts.length; code++) {
      // Saving a file in another locale changes its decimal marks, but not its products.
      const neutral = texts[code]!.replaceAll(',', '.');
      low[code] = hash(neutral, 0x811c9dc5);
      high[code] = hash(neutral, 0x9e3779b9);
    }
    return { codes, low, high };
  });
  return (row) => {
    let lows = 0;
    let highs = 0;
    for (const { codes, low, high } of hashed) {
      lows += low[codes[row]!]!;
      highs += high[codes[row]!]!;
    }
    return (highs >>> 23) * 2 ** 32 + (lows >>> 0);
  };
}

const FOUR_DIGITS = 36 ** 4;

/** In two halves, as small integers convert many times faster. */
function inBase36(print: number): string {
  const halves = [Math.floor(print / FOUR_DIGITS), print % FOUR_DIGITS];
  return halves.map((half) => (half | 0).toString(36).padStart(4, '0')).join('');
}

/** For each row that repeats an earlier one, that earlier row. */
export function findRepeats(allColumns: readonly Cells[], rowCount: number): Map<number, number> {
  const columns = allColumns.filter((cells) => !isRowCounter(cells));
  const repeats = new Map<number, number>();
  if (columns.some(({ texts }) => texts.length > rowCount)) return repeats;
  const rowWith = new Map<number, number>();
  for (let row = 0; row < rowCount; row++) {
    let key = 0;
    for (const { codes } of columns) key = Math.imul(key ^ (key >>> 15) ^ codes[row]!, 0x9e3779b1) + 1;
    const isSame = (other: number): boolean => columns.every(({ codes }) => codes[other] === codes[row]);
    // Different rows that share a key move on to the next free one.
    while (rowWith.has(key) && !isSame(rowWith.get(key)!)) key++;
    if (rowWith.has(key)) repeats.set(row, rowWith.get(key)!);
    else rowWith.set(key, row);
  }
  return repeats;
}

/** The columns that hold specs. Stored visits and models name products by id, so this must never change for a file. */
function specColumns(layout: Layout, allColumns: readonly Cells[], profile: Profile): Cells[] {
  if (!profile.fields.some(({ forIds }) => forIds)) return [...layout.fields.values()];
  const fields = profile.fields.map((field) => ({ ...field, ...field.forIds }));
  const further = [...layout.fields].filter(
    ([key]) => !fields.some(({ attribute }) => attribute.key === key),
  );
  const known = recognise([...allColumns], { ...profile, fields }).fields;
  return [...known, ...further].map(([, cells]) => cells);
}

/**
 * Each product's id is a hash of the least that sets it apart: its SKU, else its name and specs, else every
 * lasting cell, else every cell. So an id outlives a change of price unless only the price sets it apart.
 */
export function identify(
  rows: readonly number[],
  layout: Layout,
  allColumns: readonly Cells[],
  profile: Profile,
): string[] {
  const { name, variant, sku } = layout.roles;
  const telling = allColumns.filter((cells) => !isRowCounter(cells));
  const changing = profile.fields
    .filter(({ changes }) => changes)
    .map(({ attribute }) => layout.fields.get(attribute.key));
  const lasting = telling.filter(
    (cells) =>
      !changing.includes(cells) &&
      !cells.aside &&
      !isPrivate(cells) &&
      !CHANGING.test(headerWords(cells.header)),
  );
  const described = specColumns(layout, allColumns, profile);
  const specs = lasting.filter((cells) => cells === name || cells === variant || described.includes(cells));
  const skus = telling.filter((cells) => cells === sku);

  const ids = Array.from<string>({ length: allColumns[0]!.codes.length });
  const taken = new Set<number>();
  let open = rows;
  for (const columns of [skus, specs, lasting, telling]) {
    if (open.length === 0) break;
    const prints = open.map(fingerprinter(columns));
    const counts = tally(prints);
    open = open.filter((row, index) => {
      let print = prints[index]!;
      const isUnique =
        counts.get(print) === 1 && !taken.has(print) && columns.some((cells) => textAt(cells, row));
      if (!isUnique && columns !== telling) return true;
      while (taken.has(print)) print++;
      taken.add(print);
      ids[row] = inBase36(print);
      return false;
    });
  }
  return rows.map((row) => ids[row]!);
}
