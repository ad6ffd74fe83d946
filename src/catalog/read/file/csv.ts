import Papa from 'papaparse';
import { InputError } from '../../model/input-error';
import { commonest } from '../../model/tally';
import { occurrences, refusePast } from './limits';
import type { Sheet } from './sheet';

const SEPARATORS = [',', ';', '\t', '|'];

// Papa Parse's own guess is misled by title rows and decimal commas.
function likeliestSeparator(text: string): string {
  const opening = text.slice(0, 65_536);
  const fitOf = (delimiter: string, escapeChar: string): number => {
    const { data } = Papa.parse<string[]>(opening, { delimiter, escapeChar, newline: '\n', preview: 50 });
    const widths = data.map((cells) => cells.length).filter((width) => width > 1);
    const usual = commonest(widths) ?? 1;
    return widths.filter((width) => width === usual).length * Math.log(usual);
  };
  const escapes = opening.includes('\\"') ? ['"', '\\'] : ['"'];
  const fits = SEPARATORS.map((delimiter) => Math.max(...escapes.map((escape) => fitOf(delimiter, escape))));
  return SEPARATORS[fits.indexOf(Math.max(...fits))]!;
}

/** Databases and PHP write a quotation mark in a cell as \" in place of "". That counts where "" cannot be meant. */
function escapeIn(text: string, delimiter: string): string {
  let escape = '"';
  if (!text.includes('\\"')) return escape;
  Papa.parse(text, {
    delimiter,
    newline: '\n',
    step({ errors }, parser) {
      if (errors.length === 0) return;
      escape = '\\';
      parser.abort();
    },
  });
  return escape;
}

const WIDTHS_KEPT = 20;

/** A last line that stops short, where the lines before it are all complete. */
function endsMidRow(widths: readonly number[]): boolean {
  const last = widths.at(-1) ?? 0;
  const before = widths.slice(0, -1);
  return last > 1 && before.length > 1 && before.every((width) => width === before[0] && width > last);
}

/** Many programs write tab-separated cells without quoting, so one may start with a quoted word. */
const LITERAL_QUOTE = /(?:^|\t)"[^"\t\n]+(?<!\\)" *[^"\t\n ]/m;

const ROWS_PER_REPORT = 10_000;

function quoteFault({ code }: Papa.ParseError, row: number, fileName: string): InputError {
  return new InputError(
    code === 'MissingQuotes'
      ? `${fileName} looks cut off: a quotation mark in row ${row} is never closed.`
      : `${fileName} has a stray quotation mark in row ${row}, so its cells cannot be told apart.`,
  );
}

/** More than any quoted cells account for. */
const MOST_SEPARATORS = 1_000_000;

/** The parser hands over a row only when it is whole, and one line's cells could exhaust memory before that. */
function refuseEndlessLine(text: string, delimiter: string, fileName: string): void {
  for (let at = 0; at < text.length; at += MOST_SEPARATORS) {
    const end = (text.indexOf('\n', at) + 1 || text.length + 1) - 1;
    const count = occurrences(text.slice(at, end), delimiter, MOST_SEPARATORS);
    if (count > MOST_SEPARATORS) refusePast('columns', count, fileName);
    at = end;
  }
}

export function parseCsv(source: string, fileName: string, onProgress?: (share: number) => void): Sheet {
  // A spreadsheet obeys a first line such as "sep=;" and does not show it as a row.
  const declared = /^"?sep=(.)"?[,;\t]*(?:\r\n?|\n)/i.exec(source);
  const text = source.slice(declared?.[0].length).replace(/\r\n?/g, '\n');
  const delimiter = declared?.[1] ?? likeliestSeparator(text);
  refuseEndlessLine(text, delimiter, fileName);
  const escapeChar = escapeIn(text, delimiter);
  return (takeRow) => {
    const widths: number[] = [];
    let row = 0;
    Papa.parse<string[]>(text, {
      delimiter,
      escapeChar,
      newline: '\n',
      // Papa Parse's fast mode ignores quotes, and is otherwise slower for its splitting of the whole text.
      fastMode: delimiter === '\t' && LITERAL_QUOTE.test(text),
      step({ data: cells, errors: [error], meta }) {
        row++;
        if (widths.push(cells.length) > WIDTHS_KEPT) widths.shift();
        if (error) throw quoteFault(error, row, fileName);
        if (row % ROWS_PER_REPORT === 0) onProgress?.(meta.cursor / text.length);
        takeRow(cells);
      },
    });
    if (endsMidRow(widths)) {
      throw new InputError(`${fileName} looks cut off: it ends in the middle of row ${row}.`);
    }
  };
}
