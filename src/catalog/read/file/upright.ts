import { refusePast } from './limits';
import { isFilled, type Sheet } from './sheet';

const ROWS_JUDGED = 50;
const FEWEST_LABELS = 3;

export function isSideways(rows: string[][], fit: (cells: string[]) => number): boolean {
  const labels = fit(rows.map(([label = '']) => label));
  return labels >= FEWEST_LABELS && rows.every((cells) => fit(cells) < FEWEST_LABELS);
}

function turned(rows: string[][]): string[][] {
  // A lone cell is a title or the heading of a section.
  const specs = rows.filter((cells) => cells.filter(isFilled).length > 1);
  const length = Math.max(...specs.map((cells) => cells.length));
  return Array.from({ length }, (_, column) => specs.map((cells) => cells[column] ?? ''));
}

/** The sheet with one product a row. A comparison sheet has one a column, and its headers down the left. */
export function upright(sheet: Sheet, fileName: string, fit: (cells: string[]) => number): Sheet {
  return (takeRow) => {
    const held: string[][] = [];
    let isUpright = false;
    sheet((cells) => {
      if (isUpright) return takeRow(cells);
      refusePast('columns', Math.max(held.push(cells), cells.length), fileName);
      isUpright = held.length === ROWS_JUDGED && !isSideways(held, fit);
      if (isUpright) for (const row of held.splice(0)) takeRow(row);
    });
    for (const row of isSideways(held.slice(0, ROWS_JUDGED), fit) ? turned(held) : held) takeRow(row);
  };
}
