/** The lines of a table: labels to the left, figures to the right. */
export function alignColumns(rows: readonly string[][]): string[] {
  const widthOf = (column: number): number => Math.max(...rows.map((row) => row[column]!.length));
  return rows.map(([label, ...figures]) =>
    [label!.padEnd(widthOf(0)), ...figures.map((figure, at) => figure.padStart(widthOf(at + 1)))].join('  '),
  );
}
