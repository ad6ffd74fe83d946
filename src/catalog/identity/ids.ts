// A product's id is a hash of its row's cells as they are written, so nothing that the reader learns can change it.

/** A column, dictionary-encoded. The first text is the blank. */
interface ColumnTexts {
  texts: readonly string[];
  codes: Uint32Array;
}

/** A whole number below 2^53 for each row, or 0 where the row has nothing to hash. */
type RowHash = (row: number) => number;

const PART_LENGTH = 5;
const PART = 36 ** PART_LENGTH;

/** `cells` differs from the others, or an id minus an alias would give away the hash of a column that is not shown. */
const SEEDS = { low: 0x811c9dc5, high: 0x9e3779b9, cells: 0x27d4eb2f };

/** FNV-1a with a final mix, so that sums of hashes stay well spread. */
export function hash(text: string, seed = SEEDS.low): number {
  let state = seed;
  for (let at = 0; at < text.length; at++) state = Math.imul(state ^ text.charCodeAt(at), 0x01000193);
  state = Math.imul(state ^ (state >>> 16), 0x85ebca6b);
  return state ^ (state >>> 13);
}

/** Each column is hashed once for each seed, however many sums it is part of. */
const hashed = new WeakMap<ColumnTexts['texts'], Map<number, Int32Array>>();

function hashesOf(texts: ColumnTexts['texts'], seed: number): Int32Array {
  const bySeed = hashed.get(texts) ?? new Map<number, Int32Array>();
  if (!bySeed.has(seed)) {
    const hashes = new Int32Array(texts.length);
    // Saving a file in another locale changes its decimal marks, but not its products.
    texts.forEach((text, code) => (hashes[code] = text ? hash(text.replaceAll(',', '.'), seed) : 0));
    hashed.set(texts, bySeed.set(seed, hashes));
  }
  return bySeed.get(seed)!;
}

/** The sum of a row's hashes, in 32 bits. Blank cells and the order of the columns do not count. */
function summer(columns: readonly ColumnTexts[], seed: number): RowHash {
  let hashes: Int32Array[] | undefined;
  return (row) => {
    hashes ??= columns.map(({ texts }) => hashesOf(texts, seed));
    let sum = 0;
    for (let at = 0; at < columns.length; at++) sum += hashes[at]![columns[at]!.codes[row]!]!;
    return sum >>> 0;
  };
}

/** 41 bits, which make eight characters. */
export function sumOfCells(columns: readonly ColumnTexts[]): RowHash {
  const [low, high] = [summer(columns, SEEDS.low), summer(columns, SEEDS.high)];
  return (row) => (high(row) >>> 23) * 2 ** 32 + low(row);
}

/** Five characters for the name and five for the cells. The first is never 0, so that there are always ten. */
export function nameAndCells(names: readonly ColumnTexts[], columns: readonly ColumnTexts[]): RowHash {
  const [name, cells] = [summer(names, SEEDS.low), summer(columns, SEEDS.cells)];
  const least = PART / 36;
  return (row) => (least + (name(row) % (PART - least))) * PART + (cells(row) % PART);
}

/** What the ids of products with one name share. It is blank for an id that was made from a SKU. */
export function namePartOf(id: string): string {
  return id.length === 2 * PART_LENGTH ? id.slice(0, PART_LENGTH) : '';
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
