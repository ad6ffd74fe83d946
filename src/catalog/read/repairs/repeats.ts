import { brand } from '../../../profiles/laptop/fields/brand';
import { matches } from '../../model/pattern';
import { headerMatches, headerRank } from '../headers/headers';
import { TOTAL } from '../products/admission';
import { ROLES } from '../profile/roles';
import { type Cells, rewritten, textAt } from '../table/cells';
import type { Table } from '../table/table';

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
function isMerged({ header, codes, counts }: Cells): boolean {
  const isHeaded = headerMatches(brand.headers[0], header) || headerRank(ROLES.name, header) >= 0;
  const blanks = counts[0]!;
  return isHeaded && blanks >= Math.max(2, codes.length / 3) && blanks + counts.length - 1 === codes.length;
}

/** Writes out what a sheet leaves to ditto marks and merged cells. */
export function withRepeatsWritten(table: Table): Table {
  const columns = table.columns.map(withoutDittos);
  const problems = [...table.problems];
  const makerIn = (text: string): unknown =>
    brand.spellings!.find(([, pattern]) => matches(pattern, text))?.[0];
  const continues = (row: number, above: string): boolean => {
    const texts = columns.map((cells) => textAt(cells, row)).filter(Boolean);
    const maker = makerIn(texts.join(' '));
    return (
      texts.length >= FEWEST_CELLS &&
      !texts.some((text) => TOTAL.test(text)) &&
      (!maker || maker === makerIn(above))
    );
  };
  const written = columns.map((cells, at) => {
    if (at > 1 || !isMerged(cells)) return cells;
    const filled = filledDown(cells, (row, above) => !cells.codes[row] && continues(row, above));
    if (filled.counts[0] === cells.counts[0]) return cells;
    const reason = 'looks like merged cells, so its blanks were read as the cell above';
    problems.push({ row: table.headerRow, column: cells.title, text: cells.title, reason });
    return filled;
  });
  return { ...table, columns: written, problems };
}
