import { InputError } from '../../model/input-error';
import type { Problem, SkippedRow } from '../../model/types';
import { refusePast } from '../file/limits';
import { isFilled, type Sheet } from '../file/sheet';
import { headed, headerWords } from '../headers/header-words';
import { textAt, type CellEncoder, cellEncoder, type Cells, cutHeader, picked, tidy } from './cells';
import { findHeader } from './header-row';
import type { OwnerQuestion } from '../../model/file-reading';

/** The rows under a sheet's header, by column. */
export interface Table {
  columns: Cells[];
  headerRow: number;
  /** Per row of the table, its row in the sheet. */
  rows: number[];
  skipped: SkippedRow[];
  problems: Problem[];
  questions?: OwnerQuestion[];
  /** No row is known to be for sale until a question is answered. */
  isAllInDoubt?: boolean;
}

const ROWS_ABOVE_HEADER = 50;

function flawOf(cells: string[], header: string[]): string | undefined {
  if (cells.length > header.length && cells.findLastIndex(isFilled) >= header.length) {
    return `has ${cells.length} cells where the header has ${header.length}`;
  }
  return cells.every((cell, column) => cell === header[column]) ? 'repeats the header' : undefined;
}

export function toTable(sheet: Sheet, fileName: string, fit: (cells: string[]) => number): Table {
  const table: Table = { columns: [], headerRow: 0, rows: [], skipped: [], problems: [] };
  const opening: { cells: string[]; row: number }[] = [];
  let header: string[] = [];
  let above: string[] = [];
  let encoders: CellEncoder[] = [];

  function add(cells: string[], row: number): void {
    refusePast('rows', table.rows.length + table.skipped.length + 1, fileName);
    const reason = flawOf(cells, header);
    if (reason) return void table.skipped.push({ row, reason });
    refusePast('cells', table.rows.push(row) * header.length, fileName);
    for (let column = 0; column < encoders.length; column++) encoders[column]!.put(cells[column] ?? '');
  }

  function settleHeader(): void {
    if (opening.length === 0) throw new InputError(`${fileName} is empty.`);
    const index = findHeader(
      opening.map(({ cells }) => cells),
      fit,
    );
    ({ cells: header, row: table.headerRow } = opening[index]!);
    above = opening[index - 1]?.cells.map(tidy).map(cutHeader) ?? [];
    encoders = header.map((title) => cellEncoder(tidy(title)));
    for (const { cells, row } of opening.slice(index + 1)) add(cells, row);
  }

  let row = 0;
  sheet((cells) => {
    row++;
    refusePast('columns', cells.length, fileName);
    if (!cells.some(isFilled)) return;
    if (table.headerRow) add(cells, row);
    else if (opening.push({ cells, row }) === ROWS_ABOVE_HEADER) settleHeader();
  });
  if (!table.headerRow) settleHeader();
  if (table.rows.length === 0) {
    const why = table.skipped[0] ? `: row ${table.skipped[0].row} ${table.skipped[0].reason}` : '';
    throw new InputError(`${fileName} has a header but no products under it${why}.`);
  }

  table.columns = encoders
    .map(({ finish }, column) => ({
      ...finish(),
      title: cutHeader(tidy(header[column]!)) || `Column ${column + 1}`,
      position: column,
      // A merged cell is saved in its first column.
      above: above.slice(0, column + 1).findLast(Boolean),
    }))
    .filter((cells) => cells.header !== '' || cells.texts.length > 1);
  return table;
}

export function withRows(table: Table, kept: readonly number[]): Table {
  if (kept.length === table.rows.length) return table;
  const columns = table.columns.map((cells) => picked(cells, kept));
  return { ...table, columns, rows: kept.map((row) => table.rows[row]!) };
}

/** The table without the rows for which there is a reason, which are listed as skipped. */
export function skipRows(table: Table, reasonOf: (row: number) => string | undefined): Table {
  const skipped = [...table.skipped];
  const kept: number[] = [];
  table.rows.forEach((sheetRow, row) => {
    const reason = reasonOf(row);
    if (reason) skipped.push({ row: sheetRow, reason });
    else kept.push(row);
  });
  return { ...withRows(table, kept), skipped };
}

/** From here on, every pattern for a header need only know English. */
export function withEnglishHeaders(table: Table, inEnglish: (header: string) => string): Table {
  const columns = table.columns.map((cells) => {
    const header = inEnglish(cells.header);
    return header === cells.header ? cells : { ...cells, header, written: cells.header };
  });
  return { ...table, columns };
}

export type CellAt = (row: number) => string;

/** Per row, the text under the first header that matches. */
export function cellsOf({ columns }: Table, header: RegExp): CellAt {
  const cells = headed(columns, header);
  return (row) => textAt(cells, row);
}

/** The table with a change made to the columns whose header matches. */
export function withChanged(table: Table, header: RegExp, change: (cells: Cells) => Cells): Table {
  const columns = table.columns.map((cells) =>
    header.test(headerWords(cells.header)) ? change(cells) : cells,
  );
  return { ...table, columns };
}
