import type { Interval } from './statistics';

/** The lines of a table: labels to the left, figures to the right. */
export function alignColumns(rows: readonly string[][]): string[] {
  const widthOf = (column: number): number => Math.max(...rows.map((row) => row[column]!.length));
  return rows.map(([label, ...figures]) =>
    [label!.padEnd(widthOf(0)), ...figures.map((figure, at) => figure.padStart(widthOf(at + 1)))].join('  '),
  );
}

/** "4.57 (4.10–5.02)", or a dash where there is no figure. */
export function formatInterval(figure: Interval | null, digits: number = 2): string {
  if (!figure) return '–';
  return `${figure.value.toFixed(digits)} (${figure.low.toFixed(digits)}–${figure.high.toFixed(digits)})`;
}

export function formatShare(share: number): string {
  return `${(100 * share).toFixed(1)}%`;
}
