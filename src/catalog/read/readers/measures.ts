import { isNegative, NUMERAL } from '../../model/number';

/** A number in a cell, with the unit that follows it. */
export interface Measure {
  numeral: string;
  /** The size of its unit. Absent where no known unit follows. */
  factor?: number;
  negative: boolean;
  /** The text between the previous measure and this one. */
  before: string;
  /** The text from its end to the next number. */
  after: string;
}

const UNIT = /^[ -]?(out of \d+|\p{L}+(?:[ -]hours?)?|''|’’|["”″“%]|°[cf]?|\/ ?\d+)/iu;
/** "km/l", "l/100 km", "m²". */
const COMPOUND_UNIT = /^ ?(\p{L}+(?:\/(?:100 ?)?\p{L}+[²2]?|[²³]))/iu;

/** The ways to read the unit at the start of a text, the longest first. */
export function unitsAt(text: string): { written: string; unit: string }[] {
  return [COMPOUND_UNIT, UNIT].flatMap((pattern) => {
    const match = pattern.exec(text);
    return match ? { written: match[0], unit: match[1]!.toLowerCase() } : [];
  });
}

/** Every number in a text, in order. */
export function findMeasures(cell: string, units: Record<string, number>): Measure[] {
  // Scraped cells often have a badge glued on, as in "2.29 kgHeavy".
  const text = cell
    .replace(/([a-z])([A-Z][a-z]{2})/g, '$1 $2')
    // "9h30" is hours and minutes.
    .replace(/(?<=\b\d\d? ?h) ?([0-5]\d)(?: ?min|m)?$/i, ' $1 min')
    .replace(/(?<=\d) (?:de|von|sur|su|van) (?=(?:5|10)(?: \p{L}+)?$)/u, ' out of ')
    // After a word, a space parts two numbers rather than thousands: "Gen 4 512GB".
    .replace(/(?<=\p{L}.*\d) (?=\d{3})/gu, '; ');
  const measures: Measure[] = [];
  let end = 0;
  for (const { 0: numeral, index } of text.matchAll(NUMERAL)) {
    // Digits inside a word, as in DDR4 or M.2, measure nothing. "2x8GB" is the exception.
    if (index < end || /(?:[a-wyz]|\bm\.)$/i.test(text.slice(Math.max(0, index - 3), index))) continue;
    const before = text.slice(end, index);
    end = index + numeral.length;
    const known = unitsAt(text.slice(end)).find(({ unit }) => Object.hasOwn(units, unit));
    const factor = known && units[known.unit];
    end += known?.written.length ?? 0;
    const after = /^\D*/.exec(text.slice(end))![0];
    measures.push({ numeral, factor, negative: isNegative(text, index), before, after });
  }
  return measures;
}

/** The unit that a header names, as "Weight (lbs)" and "ram_gb" do. The last one counts. */
export function headerUnit(words: string, units: Record<string, number>): string | undefined {
  // In "Weight in kg" and "Built in memory", "in" is no inch.
  return words
    .replace(/\bin (?=.)/g, '')
    .split(' ')
    .findLast((word) => Object.hasOwn(units, word));
}
