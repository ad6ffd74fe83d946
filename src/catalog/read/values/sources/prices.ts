import type { Layout } from '../../columns/recognise';
import { headerMatches, headerRank } from '../../headers/header-words';
import { type Field, isRuledOut } from '../../profile/field';
import { isFinding } from '../../profile/finding';
import { readerFor } from '../../readers/reader-for';
import { shareOf } from '../../table/cells';
import type { Source } from './source';

const ROWS_COMPARED = 200;

/** Shops charge a sale price only where it is below the regular one. A list price or an untaxed one sets no such bound. */
export function onlyBelowRegular(field: Field, sale: Source, regular: Source | undefined): Source {
  if (!regular || sale.cells.isBinding || headerRank(field.headers, regular.cells.header) > 1) return sale;
  const isAbove = (row: number): boolean => {
    const offer = sale.at(row);
    const usual = offer && regular.at(row);
    if (!isFinding(offer) || !isFinding(usual)) return false;
    return (
      offer.value > usual.value && (offer.currency ?? usual.currency) === (usual.currency ?? offer.currency)
    );
  };
  // In a list kept by hand, "Price" may be what the shop paid and "Sale price" what it asks.
  const rows = Array.from(sale.cells.codes.subarray(0, ROWS_COMPARED), (_, row) => row);
  if (rows.length > 2 && rows.filter(isAbove).length > 0.8 * rows.length) {
    const assumption = `is above "${regular.cells.title}" nearly throughout, so it was read as the selling price`;
    return { ...sale, conventions: { ...sale.conventions, assumption } };
  }
  return { ...sale, at: (row) => (isAbove(row) ? { fault: 'is above the regular price' } : sale.at(row)) };
}

/** Where the headers do not settle which of two prices shoppers pay, the owner is told of the choice. */
export function noteOtherPrice(field: Field, source: Source, { columns }: Layout): void {
  const { cells: main, companions = [], conventions } = source;
  const rank = headerRank(field.headers, main.header);
  if (main.correction?.meaning || headerMatches(field.preferred?.header, main.header)) return;
  const other = columns.find((cells) => {
    const { header, correction } = cells;
    if (cells === main || companions.includes(cells) || correction?.meaning || rank < 0) return false;
    if (
      headerRank(field.headers, header) !== rank ||
      isRuledOut(field, header) ||
      headerMatches(field.overrides, header)
    )
      return false;
    const { read } = readerFor(field, cells);
    return shareOf(cells, (text) => isFinding(read(text, ''))) > 0.5;
  });
  if (other)
    source.conventions = {
      ...conventions,
      assumption: `was read as the price, although "${other.title}" may be it`,
    };
}
