import { isFilled } from '../file/sheet';

/** A number or a sum of money, perhaps with its unit, a date, or an address. */
const VALUE = /^[^\p{L}\d]{0,3}\d[\d\s.,:/-]*\p{L}{0,4}\P{L}?$|^https?:/u;
const LONGEST_LABEL = 120;

/** A header may have the odd number in it, such as a year or a size. */
const MOST_VALUES = 0.1;
const NEARLY_AS_FULL = 0.7;

const isValue = (cell: string): boolean => cell.length > LONGEST_LABEL || VALUE.test(cell.trim());

/**
 * Which of a sheet's opening rows is its header: the first full row that names most, or else the first of the fullest.
 * A product's row may name more than the header does, as where it lists its specs as pairs. So values count against a
 * row, and rule it out where labels stand above it.
 */
export function findHeader(opening: string[][], fit: (cells: string[]) => number): number {
  const rows = opening.map((cells) => {
    const filled = cells.filter(isFilled);
    return { cells, width: filled.length, values: filled.filter(isValue).length / filled.length };
  });
  const fullest = Math.max(...rows.map(({ width }) => width));
  const weights = rows.map(({ width, values }, row) => {
    const isUnderLabels = rows
      .slice(0, row)
      .some(
        (above) => above.width >= NEARLY_AS_FULL * width && above.values < Math.min(values / 2, MOST_VALUES),
      );
    return isUnderLabels || width <= fullest / 3 ? 0 : 1 - values;
  });
  const fits = rows.map(({ cells }, row) => weights[row]! && weights[row]! * fit(cells));
  const scores = fits.some(Boolean) ? fits : rows.map(({ width }, row) => (weights[row] ? width : 0));
  return scores.indexOf(Math.max(...scores));
}
