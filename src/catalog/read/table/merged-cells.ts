import type { SheetWords } from '../profile/sheet-words';
import { textAt, type Cells, rewritten } from './cells';
import type { Table } from './table';

const DITTO = /^(?:["”〃]|''|-"-|ditto|dito|idem|(?:same )?as above|同上)$/i;
const LONGEST_DITTO = 13;
const FEWEST_CELLS = 3;

function filledDown(cells: Cells, isRepeat: (row: number, above: string) => boolean): Cells {
  let above = '';
  return rewritten(cells, (row) =>
    isRepeat(row, above) ? above : (above = textAt(cells, row) || above) && textAt(cells, row),
  );
}

function withoutDittos(cells: Cells): Cells {
  const hasDittos = cells.texts.some((text) => text.length <= LONGEST_DITTO && DITTO.test(text));
  return hasDittos ? filledDown(cells, (row) => DITTO.test(textAt(cells, row))) : cells;
}

/** A merged cell is saved in its first row. So each brand or model is written once, with blanks below it. */
function looksMerged({ codes, counts }: Cells): boolean {
  const blanks = counts[0]!;
  return blanks >= Math.max(2, codes.length / 3) && blanks + counts.length - 1 === codes.length;
}

/** Writes out what a sheet leaves to ditto marks and merged cells. */
export function withMergedCellsFilled(table: Table, { isNaming, isTotal, makerIn }: SheetWords): Table {
  const columns = table.columns.map(withoutDittos);
  const problems = [...table.problems];
  const continues = (row: number, above: string): boolean => {
    const texts = columns.map((cells) => textAt(cells, row)).filter(Boolean);
    const maker = makerIn(texts.join(' '));
    return texts.length >= FEWEST_CELLS && !texts.some(isTotal) && (!maker || maker === makerIn(above));
  };
  const written = columns.map((cells, at) => {
    if (at > 1 || !isNaming(cells.header) || !looksMerged(cells)) return cells;
    const filled = filledDown(cells, (row, above) => !cells.codes[row] && continues(row, above));
    if (filled.counts[0] === cells.counts[0]) return cells;
    const reason = 'looks like merged cells, so its blanks were read as the cell above';
    problems.push({ row: table.headerRow, column: cells.title, text: cells.title, reason });
    return filled;
  });
  return { ...table, columns: written, problems };
}
