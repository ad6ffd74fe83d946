// What a product's row says about a processor that it does not name exactly.
import type { FoundFile, TextColumn } from '../../../catalog/read/profile/estimator';

export interface Clues {
  year?: number;
  /** The generation of its DDR memory. */
  memory?: number;
  /** In GHz: the base speed or the top one. */
  clock?: number;
  cores?: number;
  windows?: number;
  isChromebook?: boolean;
  isMac?: boolean;
  isForGames?: boolean;
  /** The name of its graphics. */
  graphics?: string;
}

const numberIn =
  (pattern: RegExp) =>
  (text: string): number | undefined =>
    Number(pattern.exec(text)?.[1]?.replace(',', '.')) || undefined;

/** A spreadsheet may have formatted the year as a number: "2,022". */
const yearInCell = (text: string): number | undefined =>
  numberIn(/\b(20\d\d)\b/)(text.replace(/\b2[,. ]0/, '20'));
const yearInName = numberIn(/(?<!office\D{0,25})\b(20[12]\d)\b/i);
const memoryIn = numberIn(/(?<!g)ddr ?([345])/i);
const windowsIn = numberIn(/\bw(?:in(?:dows)? ?|(?=1))(7|8|10|11)(?!\d)/i);
const clockIn = numberIn(/\b(\d(?:[.,]\d\d?)?) ?(?:ghz|gigahertz|ггц)/i);
const CORE_COUNTS: Readonly<Record<string, number>> = { dual: 2, quad: 4, hexa: 6, octa: 8 };

function coresIn(text: string): number | undefined {
  const count = /\b(dual|quad|hexa|octa|\d\d?(?=-core|\scores))[ -]?core/i.exec(text)?.[1]?.toLowerCase();
  return count ? (CORE_COUNTS[count] ?? Number(count)) : undefined;
}

/** Wi-Fi has gigahertz too, and graphics have cores. */
const ABOUT_PROCESSOR = /cpu|proces+or|clock|cores/i;
/** Longer cells are prose, which may speak of other models. */
const LONGEST_CELL = 300;

/** The first thing that any of the columns says of a row. Each distinct text is read once, and only when asked for. */
function firstIn<Clue>(
  columns: readonly (TextColumn | undefined)[],
  read: (text: string) => Clue | undefined,
): (row: number) => Clue | undefined {
  const present = columns.flatMap((cells) => (cells ? { cells, known: [] as (Clue | null)[] } : []));
  return (row) => {
    for (const { cells, known } of present) {
      const code = cells.codes[row]!;
      const text = cells.texts[code]!;
      if (known[code] === undefined) known[code] = (text.length <= LONGEST_CELL && read(text)) || null;
      if (known[code] !== null) return known[code];
    }
    return undefined;
  };
}

const SAMPLED_TEXTS = 50;

export function cluesOf({ columns, roles, fields, findingsOf }: FoundFile): (row: number) => Clues {
  const { name, year, link, image } = roles;
  const saying = (read: (text: string) => unknown): TextColumn[] =>
    columns.filter(
      (cells) =>
        cells === name ||
        (cells !== link && cells !== image && cells.texts.slice(0, SAMPLED_TEXTS).some(read)),
    );
  const aboutProcessor = [
    fields.get('cpu'),
    ...columns.filter(({ header }) => ABOUT_PROCESSOR.test(header)),
    name,
  ];
  const statedYear = firstIn([year], yearInCell);
  const namedYear = firstIn([name], yearInName);
  const memory = firstIn(saying(memoryIn), memoryIn);
  const windows = firstIn([fields.get('os'), name], windowsIn);
  const clock = firstIn(aboutProcessor, clockIn);
  const cores = firstIn(aboutProcessor, coresIn);
  const isChromebook = firstIn([fields.get('os'), name], (text) => /chrome/i.test(text));
  const isMac = firstIn([fields.get('os'), name], (text) => /mac ?(?:book|os)/i.test(text));
  const isForGames = firstIn([name], (text) => /gam(?:ing|er)|workstation/i.test(text));
  const graphics = findingsOf('gpu');
  return (row) => ({
    year: statedYear(row) ?? namedYear(row),
    memory: memory(row),
    clock: clock(row),
    cores: cores(row),
    windows: windows(row),
    isChromebook: isChromebook(row),
    isMac: isMac(row),
    isForGames: isForGames(row),
    graphics: graphics[row]?.detail,
  });
}
