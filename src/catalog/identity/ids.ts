// A product's id is a hash of its row's cells as they are written, so nothing that the reader learns can change it.

/** A column, dictionary-encoded. The first text is the blank. */
interface EncodedTexts {
  texts: readonly string[];
  codes: Uint32Array;
}

/** A whole number below 2^53 for each row, or 0 where the row has nothing to hash. */
type RowHash = (row: number) => number;

const PART_LENGTH = 5;
const PART = 36 ** PART_LENGTH;

/**
 * `cells` has a seed of its own. With a shared one, subtracting an alias from an id would leave the hash of the cells
 * that only the id includes, and a hidden cell could be guessed from that.
 */
const SEEDS = { low: 0x811c9dc5, high: 0x9e3779b9, cells: 0x27d4eb2f };

/** FNV-1a with a final mix, so that sums of hashes stay well spread. */
export function hash(text: string, seed = SEEDS.low): number {
  let state = seed;
  for (let at = 0; at < text.length; at++) state = Math.imul(state ^ text.charCodeAt(at), 0x01000193);
  state = Math.imul(state ^ (state >>> 16), 0x85ebca6b);
  return state ^ (state >>> 13);
}

/** Each column is hashed once for each seed, however many sums it is part of. */
const hashed = new WeakMap<EncodedTexts['texts'], Map<number, Int32Array>>();

function hashesOf(texts: EncodedTexts['texts'], seed: number): Int32Array {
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
function summer(columns: readonly EncodedTexts[], seed: number): RowHash {
  let hashes: Int32Array[] | undefined;
  return (row) => {
    hashes ??= columns.map(({ texts }) => hashesOf(texts, seed));
    let sum = 0;
    for (let at = 0; at < columns.length; at++) sum += hashes[at]![columns[at]!.codes[row]!]!;
    return sum >>> 0;
  };
}

/** 41 bits, which make eight characters. */
export function sumOfCells(columns: readonly EncodedTexts[]): RowHash {
  const [low, high] = [summer(columns, SEEDS.low), summer(columns, SEEDS.high)];
  return (row) => (high(row) >>> 23) * 2 ** 32 + low(row);
}

/** Five characters for the name and five for the cells. The first is never 0, so that there are always ten. */
export function nameAndCells(names: readonly EncodedTexts[], columns: readonly EncodedTexts[]): RowHash {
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

/** The sums that are blank or occur more than once. Sorting finds them several times faster than a map does. */
function unusable(sums: Float64Array): Set<number> {
  return new Set([
    0,
    ...sums.toSorted().filter((sum, at, sorted) => sum === sorted[at + 1] && sum !== sorted[at - 1]),
  ]);
}

/** Gives each row the first of these hashes that no other row has. Failing all, it counts on from the last. */
export function uniqueIds(rows: readonly number[], attempts: readonly RowHash[]): string[] {
  const sums = new Float64Array(rows.length);
  let open = rows.map((_, at) => at);
  for (const attempt of attempts) {
    if (open.length === 0) break;
    for (const at of open) sums[at] = attempt(rows[at]!);
    const shared = unusable(sums);
    open = open.filter((at) => shared.has(sums[at]!));
  }
  if (open.length > 0) {
    const unsettled = new Set(open);
    const taken = new Set(sums.filter((_, at) => !unsettled.has(at)));
    for (const at of open) {
      while (taken.has(sums[at]!)) sums[at]!++;
      taken.add(sums[at]!);
    }
  }
  return rows.map((_, at) => inBase36(sums[at]!));
}
