// A product's id is a hash of its row's cells as they are written, so nothing that the reader learns can change it.

/** A column, dictionary-encoded. The first text is the blank. */
export interface Texts {
  texts: readonly string[];
  codes: Uint32Array;
}

/** A whole number below 2^53 for each row, or 0 where the row has nothing to hash. */
export type RowHash = (row: number) => number;

const PART_LENGTH = 5;
const PART = 36 ** PART_LENGTH;

/** FNV-1a with a final mix, so that sums of hashes stay well spread. */
export function hash(text: string, seed = 0x811c9dc5): number {
  let state = seed;
  for (let at = 0; at < text.length; at++) state = Math.imul(state ^ text.charCodeAt(at), 0x01000193);
  state = Math.imul(state ^ (state >>> 16), 0x85ebca6b);
  return state ^ (state >>> 13);
}

/** A column is hashed once, however many sums it is part of. */
const hashed = new WeakMap<Texts['texts'], { low: Int32Array; high: Int32Array }>();

function hashesOf(texts: Texts['texts']): { low: Int32Array; high: Int32Array } {
  if (hashed.has(texts)) return hashed.get(texts)!;
  const halves = { low: new Int32Array(texts.length), high: new Int32Array(texts.length) };
  texts.forEach((text, code) => {
    if (!text) return;
    // Saving a file in another locale changes its decimal marks, but not its products.
    const neutral = text.replaceAll(',', '.');
    halves.low[code] = hash(neutral);
    halves.high[code] = hash(neutral, 0x9e3779b9);
  });
  hashed.set(texts, halves);
  return halves;
}

/** The sum of the cells' hashes, in 41 bits. Blank cells and the order of the columns do not count. */
export function sumOfCells(columns: readonly Texts[]): RowHash {
  let parts: { codes: Uint32Array; low: Int32Array; high: Int32Array }[] | undefined;
  return (row) => {
    let lows = 0;
    let highs = 0;
    for (const { codes, low, high } of (parts ??= columns.map(({ texts, codes }) => ({
      codes,
      ...hashesOf(texts),
    })))) {
      lows += low[codes[row]!]!;
      highs += high[codes[row]!]!;
    }
    return (highs >>> 23) * 2 ** 32 + (lows >>> 0);
  };
}

/** Five characters for the name and five for the cells. The first is never 0, which sets it apart from a plain sum. */
export function nameAndCells(names: readonly Texts[], columns: readonly Texts[]): RowHash {
  const [name, cells] = [sumOfCells(names), sumOfCells(columns)];
  const least = PART / 36;
  return (row) => (least + (name(row) % (PART - least))) * PART + (cells(row) % PART);
}

/** What the ids of products with one name share. An id made from a SKU has no such part. */
export function namePartOf(id: string): string | undefined {
  return id.length === 2 * PART_LENGTH ? id.slice(0, PART_LENGTH) : undefined;
}

/** In two parts, as small integers convert many times faster. */
function inBase36(sum: number): string {
  const [high, low] = [Math.floor(sum / PART) | 0, (sum % PART) | 0];
  return high.toString(36).padStart(3, '0') + low.toString(36).padStart(PART_LENGTH, '0');
}

/** Gives each row the first of these hashes that no other row has. The last is made unique by counting on. */
export function uniqueIds(rows: readonly number[], attempts: readonly RowHash[]): string[] {
  const ids = Array.from<string>({ length: rows.length });
  const taken = new Set<number>();
  let open = [...rows.keys()];
  for (const attempt of attempts) {
    const sums = open.map((at) => attempt(rows[at]!));
    const isUnique = new Map<number, boolean>();
    for (const sum of sums) isUnique.set(sum, sum !== 0 && !isUnique.has(sum) && !taken.has(sum));
    open = open.filter((at, index) => {
      let sum = sums[index]!;
      if (!isUnique.get(sum) && attempt !== attempts.at(-1)) return true;
      while (taken.has(sum)) sum++;
      taken.add(sum);
      ids[at] = inBase36(sum);
      return false;
    });
  }
  return ids;
}
