import { type Cells, rewritten, textAt } from './cells';
import { headed, headerWords } from './headers';
import type { Table } from './table';

const UNIT_HEADER = /^(.+) (?:units?|uom)$/;

function withUnit(amounts: Cells, units: Cells): Cells {
  return rewritten(amounts, (row) => {
    const amount = textAt(amounts, row);
    return /^[\d.,]+$/.test(amount) ? `${amount} ${textAt(units, row)}` : amount;
  });
}

/** A shop's API may give 99900 for 999.00, and the number of decimals beside it. */
function inWholeMoney(columns: readonly Cells[]): Cells[] {
  const decimals = headed(columns, /\bcurrency minor unit$/);
  return columns.map((cells) => {
    if (!decimals || !headerWords(cells.header).endsWith('price')) return cells;
    const isCount = (text: string): boolean => /^[0-4]$/.test(text);
    const usual = decimals.texts.find(isCount) ?? '0';
    return rewritten(cells, (row) => {
      const places = Number(isCount(textAt(decimals, row)) ? textAt(decimals, row) : usual);
      // Never three decimals, which could be taken for thousands.
      return textAt(cells, row).replace(/^\d+$/, (minor) =>
        (+minor / 10 ** places).toFixed(places > 2 ? 4 : 2),
      );
    });
  });
}

/** Moves the cells of a column such as "Weight unit" behind the bare numbers of "Weight" or "Weight value". */
export function withUnitsJoined(table: Table): Table {
  const columns = inWholeMoney(table.columns);
  const subjects = columns.map(({ header }) => headerWords(header).replace(/ value$/, ''));
  table.columns.forEach((units, at) => {
    const subject = UNIT_HEADER.exec(subjects[at]!)?.[1];
    const target = subject === undefined ? -1 : subjects.indexOf(subject);
    if (target < 0 || units.correction?.meaning || units.texts.some((text) => /^\d/.test(text))) return;
    columns[target] = withUnit(columns[target]!, units);
    columns[at] = { ...units, aside: 'only gives the unit of another' };
  });
  return { ...table, columns };
}
