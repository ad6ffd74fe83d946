import { headerWords } from '../headers/header-words';
import { type Cells, rewritten, textAt } from './cells';
import type { Table } from './table';

const UNIT_HEADER = /^(.+) (?:units?|uom)$/;

function withUnit(amounts: Cells, units: Cells): Cells {
  return rewritten(amounts, (row) => {
    const amount = textAt(amounts, row);
    return /^[\d.,]+$/.test(amount) ? `${amount} ${textAt(units, row)}` : amount;
  });
}

/** Moves the cells of a column such as "Weight unit" behind the bare numbers of "Weight" or "Weight value". */
export function withUnitsJoined(table: Table): Table {
  const columns = [...table.columns];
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
