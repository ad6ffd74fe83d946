import type { ColumnSettings } from '../../model/settings-schema';
import { evenSample } from '../../model/even-sample';

/** One column of a file, dictionary-encoded so that each distinct text is parsed once. */
export interface Cells {
  /** What the owner knows it by, in settings and reports: the file's header, made unique. */
  title: string;
  /** What it is recognised by: the file's header, or plain English words for it. */
  header: string;
  /** The header before it was put in plain English, which still names its unit and labels it. */
  written?: string;
  /** The heading above its header, where a sheet has two rows of them. */
  above?: string;
  /** Which price it holds, as a shop system defines it or as was settled. A `former` one is shown struck through. */
  price?: 'regular' | 'sale' | 'former' | 'untaxed';
  /** It is a recommended price, which serves as the regular one for want of another. */
  isRecommended?: boolean;
  /** Its place in the sheet, from 0, and whether a workbook hides it. */
  position?: number;
  isHiddenInSheet?: boolean;
  /** It says whether each product can be bought. */
  isAvailability?: boolean;
  /** It is a sale price that the shop charges even where the regular one is lower. */
  isBinding?: boolean;
  /** In a shop's export, whether it holds a variant's `option` or a product's `spec`. */
  origin?: 'option' | 'spec';
  /** The shop system shows this spec to shoppers, so a site may too. */
  isOnShow?: boolean;
  /** Why it is not read, unless the owner asks for it. */
  aside?: string;
  correction?: ColumnSettings;
  /** It holds a shop system's own ids, from which the products' are made although another column has their SKUs. */
  identifies?: boolean;
  /** The specs that it lists are ones that the shop system shows to shoppers. */
  listsShownSpecs?: boolean;
  /** The distinct texts, tidied. The first is always the blank. */
  texts: string[];
  /** Per text, how many rows have it. */
  counts: number[];
  /** Per row, an index into `texts`. */
  codes: Uint32Array;
}

/** The rest of a cell is not read. Patterns run out of stack on much more. */
const LONGEST_CELL = 1_000_000;

/** Some patterns for headers take quadratic time. */
const LONGEST_HEADER = 1000;

export const cutHeader = (header: string): string => header.slice(0, LONGEST_HEADER);

const UNTIDY = /[^ -~]| {2}|^ | $/;
const INVISIBLE = /\p{Cc}\[[\d;]*m|[^\P{Cc}\s]|[\u00ad\u200b\u200e\u200f\u202a-\u202e\ufeff]/gu;
const FULL_WIDTH = /[\uff01-\uff5e]+/g;
const NO_VALUE =
  /^(?:[-–—?.]+|#?n\/?a|n\.a\.|nan|null|nil|tb[acd]|unknown|unspecified|missing|not (?:available|specified|applicable|stated|listed)|see (?:product page|description|details))$/i;

/** Text without invisible marks or odd spacing. The ways of writing "unknown" become blank. */
export function tidy(cell: string): string {
  const raw = cell.slice(0, LONGEST_CELL);
  const text = UNTIDY.test(raw)
    ? raw
        .replace(INVISIBLE, '')
        .replace(FULL_WIDTH, (wide) => wide.normalize('NFKC'))
        .replace(/\s+/g, ' ')
        .trim()
        .normalize()
    : raw;
  return NO_VALUE.test(text) ? '' : text;
}

export interface CellEncoder {
  put: (raw: string) => void;
  finish: () => Cells;
}

/** Fills a column one row at a time. */
export function cellEncoder(given: string): CellEncoder {
  const header = cutHeader(given);
  const isAboutStock = /availab|stock|status/i.test(header);
  const texts = [''];
  const counts = [0];
  const codeOf = new Map([['', 0]]);
  let codes = new Uint32Array(64);
  let size = 0;
  let [lastRaw, lastCode] = ['', 0];

  function newCode(raw: string): number {
    // Of a spec this says that it is unknown, but of stock that there is none.
    const isGone = isAboutStock && /^\s*not available\s*$/i.test(raw);
    const text = isGone ? 'Not available' : tidy(raw);
    let code = text === raw ? undefined : codeOf.get(text);
    if (code === undefined) {
      code = texts.push(text) - 1;
      counts.push(0);
      codeOf.set(text, code);
    }
    if (text !== raw) codeOf.set(raw, code);
    return code;
  }

  function put(raw: string): void {
    if (size === codes.length) {
      const full = codes;
      (codes = new Uint32Array(2 * size)).set(full);
    }
    // Neighbouring rows are often configurations of one model, and comparing is quicker than hashing.
    if (raw !== lastRaw) lastCode = codeOf.get(raw) ?? newCode(raw);
    lastRaw = raw;
    codes[size++] = lastCode;
    counts[lastCode]!++;
  }

  return { put, finish: () => ({ title: header, header, texts, counts, codes: codes.slice(0, size) }) };
}

/** A column that is worked out from others. */
export function deriveCells(header: string, rowCount: number, textOf: (row: number) => string): Cells {
  const { put, finish } = cellEncoder(header);
  for (let row = 0; row < rowCount; row++) put(textOf(row));
  return finish();
}

/** The same column with other texts. */
export function rewritten(cells: Cells, textOf: (row: number) => string): Cells {
  const { texts, counts, codes } = deriveCells('', cells.codes.length, textOf);
  return { ...cells, texts, counts, codes };
}

/** The same column with each distinct text changed. */
export function mapTexts(cells: Cells, change: (text: string) => string): Cells {
  const texts = cells.texts.map(change);
  const isSame = texts.every((text, code) => text === cells.texts[code]);
  return isSame ? cells : rewritten(cells, (row) => texts[cells.codes[row]!]!);
}

/** The column with only these rows. */
export function picked(cells: Cells, rows: readonly number[]): Cells {
  const [texts, counts] = [[''], [0]];
  const newCodes = new Uint32Array(cells.texts.length);
  const codes = new Uint32Array(rows.length);
  for (let at = 0; at < rows.length; at++) {
    const old = cells.codes[rows[at]!]!;
    if (old && !newCodes[old]) {
      newCodes[old] = texts.push(cells.texts[old]!) - 1;
      counts.push(0);
    }
    counts[(codes[at] = newCodes[old]!)]!++;
  }
  return { ...cells, texts, counts, codes };
}

export function filledShare({ counts, codes }: Cells): number {
  return 1 - counts[0]! / codes.length;
}

export function textAt(cells: Cells | undefined, row: number): string {
  return cells ? cells.texts[cells.codes[row]!]! : '';
}

const MOST_LISTED = 100_000;

/** A function of a row that depends on these columns alone, worked out once per distinct combination. */
export function perDistinct<Result>(
  columns: readonly (Cells | undefined)[],
  compute: (row: number) => Result,
): (row: number) => Result {
  const present = columns.filter((cells) => cells !== undefined);
  const combinations = present.reduce((product, { texts }) => product * texts.length, 1);
  // Where nearly every row has a text of its own, remembering costs more than it saves.
  const isVaried = present.some(({ texts, codes }) => texts.length > codes.length / 2);
  if (isVaried || combinations > Number.MAX_SAFE_INTEGER) return compute;
  // An array is faster to look into, where the combinations are few enough for one.
  const isFew = combinations <= MOST_LISTED;
  const listed = Array.from<{ result: Result } | undefined>({ length: isFew ? combinations : 0 });
  const mapped = new Map<number, { result: Result }>();
  return (row) => {
    let key = 0;
    for (const { texts, codes } of present) key = key * texts.length + codes[row]!;
    const known = isFew ? listed[key] : mapped.get(key);
    if (known) return known.result;
    const result = compute(row);
    if (isFew) listed[key] = { result };
    else mapped.set(key, { result });
    return result;
  };
}

const SAMPLE_TEXTS = 300;

/** About what share of a column's filled cells pass a test. */
export function shareOf({ texts, counts }: Cells, passes: (text: string) => boolean): number {
  let passed = 0;
  let filled = 0;
  for (let code = 1; code < texts.length; code += Math.ceil(texts.length / SAMPLE_TEXTS)) {
    filled += counts[code]!;
    if (passes(texts[code]!)) passed += counts[code]!;
  }
  return filled && passed / filled;
}

/** Up to this many of a column's rows, evenly spread. */
export function sampleRows({ codes: { length } }: Cells, most = 60): number[] {
  return evenSample(length, most);
}
