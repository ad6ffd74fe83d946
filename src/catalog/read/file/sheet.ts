/**
 * Cells as a spreadsheet shows them, from row 1 on. Every file format is read into this. Rows are handed
 * over one at a time, so that a large file never lies in memory as cells.
 */
export type Sheet = (takeRow: (cells: string[]) => void) => void;

export const isFilled = (cell: string): boolean => cell.trim() !== '';

export function sheetOf(rows: readonly string[][]): Sheet {
  return (takeRow) => rows.forEach((cells) => takeRow(cells));
}

/** A typed value as a cell's text. */
export function cellText(value: unknown): string {
  if (typeof value === 'string') return value;
  if (typeof value === 'boolean') return String(value);
  if (value instanceof Date) return Number.isNaN(+value) ? '' : value.toISOString().slice(0, 10);
  if (typeof value !== 'number') return '';
  // A fourth decimal keeps 1.299 from being taken for thousands.
  return String(value).replace(/^-?\d{1,3}\.\d{3}$/, '$&0');
}
