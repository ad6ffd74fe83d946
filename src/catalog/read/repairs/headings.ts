import { laptops } from '../../../profiles/laptop/profile';
import { englishWords, headerFit } from '../headers/headers';
import { type Cells, cutHeader, textAt } from '../table/cells';
import { skipRows, type Table } from '../table/table';

/** Headings that several columns share, and the headers that say little without theirs. */
const PART = /^(?:display|screen|memory|ram|storage|battery|processor|cpu|graphics|gpu|ssd|hdd|price)$/;
const VAGUE = /^(?:size|type|capacity|life|model|brand|speed|max|retail|list|net|gross)\b/;
const UNIT = /^[([].+[)\]]$|^(?:[gt]b|kg|g|lbs?|in|inch(?:es)?|cm|mm|wh|h|hrs|hours|eur|usd|gbp|[$€£"])$/i;

function under(heading: string, header: string): string {
  if (UNIT.test(header) || !header) return `${heading} ${header}`.trim();
  const [part, words] = [englishWords(heading), englishWords(header)];
  const isNeeded =
    PART.test(part) && VAGUE.test(words) && (part !== 'price' || !/^(?:model|brand|type|size)/.test(words));
  return isNeeded ? `${heading} ${header}` : header;
}

function isSecondHeader(cells: string[]): boolean {
  const filled = cells.filter(Boolean);
  if (filled.length < 2 || filled.some((cell) => /\d/.test(cell))) return false;
  return filled.filter((cell) => UNIT.test(cell)).length >= 2 || headerFit(laptops, filled) >= 2;
}

/** One header for each column, where a sheet has merged headings above its headers or units below them. */
export function withHeadingsJoined(table: Table): Table {
  const below = table.columns.map((cells) => cutHeader(textAt(cells, 0)));
  if (table.rows.length < 2 || !isSecondHeader(below)) {
    const joined = (cells: Cells): Cells => ({
      ...cells,
      header:
        cells.header && under(PART.test(englishWords(cells.above ?? '')) ? cells.above! : '', cells.header),
    });
    return { ...table, columns: table.columns.map(joined) };
  }
  let heading = '';
  const columns = table.columns.map((cells, at) => {
    heading = cells.header || heading;
    return below[at] ? { ...cells, header: under(heading, below[at]) } : cells;
  });
  return skipRows({ ...table, columns }, (row) => (row === 0 ? 'is part of the header' : undefined));
}
