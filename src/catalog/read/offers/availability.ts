import type { OwnerQuestion } from '../../model/file-reading';
import { InputError } from '../../model/input-error';
import { type Cells, textAt } from '../table/cells';
import { type Table, skipRows } from '../table/table';
import { nameOf, stockColumn, type StockColumn, type StockContext } from './stock-columns';
import { likelyCounts } from './stock-counts';
import { FOR_SALE } from './stock-words';

const MOST_LISTED = 8;

/** The columns that were found to say whether a product can be bought. */
export function availabilityColumns(columns: readonly Cells[]): Cells[] {
  return columns.filter(({ isAvailability }) => isAvailability);
}

function question({ title }: Cells, names: string[]): OwnerQuestion {
  const listed = names.slice(0, MOST_LISTED);
  const more = names.length > listed.length ? [`${names.length - listed.length} more`] : [];
  const list = new Intl.ListFormat('en-GB', { type: 'disjunction' }).format([
    ...listed.map((name) => `"${name}"`),
    ...more,
  ]);
  const either = (subject: string, cells: string[]): OwnerQuestion['answers'] => [
    { label: `${subject} can be bought`, columns: { [title]: { forSale: cells } } },
    { label: `${subject} cannot be bought`, columns: { [title]: { notForSale: cells } } },
  ];
  return {
    text: `Can a product be bought where "${title}" says ${list}?`,
    answers: [
      ...listed.flatMap((name) => either(`"${name}"`, [name])),
      ...(more.length > 0 ? either('All of these', names) : []),
      { label: `"${title}" does not say what can be bought`, columns: { [title]: { meaning: 'ignore' } } },
    ],
  };
}

/**
 * Skips the rows that are not understood to be for sale, and asks about the cells that are not understood.
 * Where that leaves no row, it throws an `InputError`, unless an answer could bring some back.
 */
export function onlyForSale(table: Table, fileName: string, context: StockContext): Table {
  const stock = table.columns.flatMap((cells) => stockColumn(cells, context));
  if (!context.isExport) stock.push(...likelyCounts(table.columns, stock, context));
  if (stock.length === 0) return table;
  const unclear = new Map<StockColumn, Set<string>>();

  /** A total, a heading or a row of units has a blank here too, and is not worth a question. */
  function mayBeProduct(row: number): boolean {
    const texts = table.columns.map((cells) => textAt(cells, row)).filter(Boolean);
    return texts.length > 1 && !context.isTotal(texts[0]!) && texts.some((text) => /\d/.test(text));
  }

  function reasonToSkip(row: number): string | undefined {
    let open: StockColumn[] | undefined;
    for (const column of stock) {
      const state = column.states[column.cells.codes[row]!];
      if (state === undefined) (open ??= []).push(column);
      else if (state !== FOR_SALE) return state;
    }
    if (!open) return undefined;
    if (open.every(({ cells }) => !cells.codes[row]) && !mayBeProduct(row)) return 'is not a product';
    for (const column of open) {
      const { texts, codes } = column.cells;
      unclear.set(column, (unclear.get(column) ?? new Set<string>()).add(nameOf(texts[codes[row]!]!)));
    }
    return `may not be for sale, as its "${open[0]!.cells.title}" is not understood`;
  }

  const columns = table.columns.map((cells) =>
    stock.some((column) => column.cells === cells && !column.holdsMore)
      ? { ...cells, isAvailability: true }
      : cells,
  );
  const forSale = skipRows({ ...table, columns }, reasonToSkip);
  const questions = [
    ...(table.questions ?? []),
    ...[...unclear].map(([{ cells }, names]) => question(cells, [...names])),
  ];
  if (forSale.rows.length > 0) return { ...forSale, questions };
  // The rows stay for the report on the columns, from which the owner answers.
  if (unclear.size > 0) return { ...table, columns, questions, isAllInDoubt: true };
  const { row, reason } = forSale.skipped.at(-1)!;
  throw new InputError(`${fileName} has no product that is for sale: row ${row}, for one, ${reason}.`);
}
