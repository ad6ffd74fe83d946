import { isRowCounter } from '../read/table/row-counter';
import { type Cells, textAt } from '../read/table/cells';
import { headerWords } from '../read/headers/headers';
import { isPrivate } from '../read/headers/private';
import type { Profile } from '../read/profile/profile';
import type { Layout } from '../read/columns/recognise';
import type { Table } from '../read/table/table';
import { tally } from '../model/tally';

/** Headers of what changes while a product stays the same. */
const CHANGING =
  /\b(?:price|discount|rating|stars|reviews?|votes|stock|quantity|qty|availability|updated|date|sale|group id)\b/;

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

/** A table, and what its columns mean. */
interface LaidOut {
  table: Table;
  layout: Layout;
  profile: Profile;
}

/**
 * Each product's id is a hash of the least that sets it apart: its SKU, else its name and specs, else every
 * lasting cell, else every cell. So an id outlives a change of price unless only the price sets it apart.
 */
export function idsOf(rows: readonly number[], { table, layout, profile }: LaidOut): string[] {
  const taken = new Set<number>();
  const { name, variant, sku } = layout.roles;
  const telling = table.columns.filter((cells) => !isRowCounter(cells));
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
  const described = [name, variant, ...layout.fields.values()];
  const specs = lasting.filter((cells) => described.includes(cells));
  const skus = telling.filter((cells) => cells === sku);

  const ids = Array.from<string>({ length: table.rows.length });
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
