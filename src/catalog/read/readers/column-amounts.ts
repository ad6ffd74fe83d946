import { decimalMarkOf, numeralValues } from '../../model/number';
import { matches } from '../../model/pattern';
import { within } from '../../model/range';
import { median } from '../../model/tally';
import { headerWords } from '../headers/header-words';
import type { ColumnTexts, Field, Reader } from '../profile/field';
import { type Fault, IMPLAUSIBLE, SEVERAL, UNREADABLE } from '../profile/finding';
import { findMeasures, headerUnit, type Measure } from './measures';

/** How one column writes amounts: its decimal mark, and the unit of its bare numbers. */
export interface ColumnAmounts extends Omit<Reader, 'read'> {
  /** The measures in a text that are in a known unit, or else its one bare number. */
  measuresIn: (text: string) => Measure[] | Fault;
  /** A measure in the attribute's own unit. */
  convert: (measure: Measure) => number | Fault;
}

const TIMES = /^ ?[x×*] ?$/i;
const OTHER_UNIT = /^ ?\p{L}/u;
/** "04-May" is what a spreadsheet makes of 4.5 and of 4/5 alike. */
const DATE = /^\d+-(?:jan|feb|mar|apr|may|jun|jul|aug|sep|oct|nov|dec)$/i;

function guessUnit({ withoutUnit, units = {} }: Field, texts: readonly string[]): string | undefined {
  const numbers = texts
    .filter((text) => /^[\d.,]+$/.test(text))
    .flatMap((text) => numeralValues(text, undefined)[0] ?? []);
  const middle = median(numbers);
  if (!withoutUnit || middle === undefined) return undefined;
  return withoutUnit.units.find((unit) => within(withoutUnit.typical, middle * units[unit]!));
}

export function columnAmounts(field: Field, { header, texts, correction }: ColumnTexts): ColumnAmounts {
  const { units = {}, plausible = [-Infinity, Infinity] } = field;
  const mark = correction?.decimalMark ?? decimalMarkOf(texts);
  const stated = correction?.unit?.toLowerCase() ?? headerUnit(headerWords(header), units);
  const guessed = stated === undefined ? guessUnit(field, texts) : undefined;
  const unit = stated ?? guessed;
  const bareFactor = units[unit ?? ''] ?? 1;
  const trailingCount = `^[24](?:$| \\W${field.partWords ? `| ${field.partWords}` : ''})`;

  function measuresIn(text: string): Measure[] | Fault {
    if (DATE.test(text)) return UNREADABLE;
    const all = findMeasures(text, units);
    const measures = all.filter(({ factor }) => factor !== undefined);
    if (measures.length === 0) return all.length === 1 && !OTHER_UNIT.test(all[0]!.after) ? all : UNREADABLE;
    const at = all.indexOf(measures[0]!);
    const { before } = measures[0]!;
    if (at > 0 && /^ ?(?:[-–~/]|to|or) ?$/i.test(before)) return SEVERAL;
    // In "8+4 GB" one unit serves both, while "8+128 GB" is two different things.
    if (at === 1 && before.trim() === '+') {
      const isSum = Number(all[1]!.numeral) <= 4 * Number(all[0]!.numeral);
      return isSum ? [{ ...all[0]!, factor: all[1]!.factor }, ...measures] : SEVERAL;
    }
    // "2 x 8 GB" and "8 GB x 2" are two modules.
    const trailing =
      at === 0 &&
      all.length > 1 &&
      measures.length === 1 &&
      TIMES.test(all[1]!.before) &&
      matches(trailingCount, all[1]!.numeral + all[1]!.after);
    const times = at > 0 && TIMES.test(before) ? all[at - 1] : trailing ? all[1] : undefined;
    const count = Number(times?.numeral) || 1;
    return measures.with(0, { ...measures[0]!, factor: measures[0]!.factor! * count });
  }

  function convert({ numeral, factor = bareFactor, negative }: Measure): number | Fault {
    const values = numeralValues(numeral, mark).map((value) => value * (negative ? -factor : factor));
    if (values.length < 2) return values[0] ?? UNREADABLE;
    const likely = values.filter((value) => within(plausible, value));
    if (likely.length < 2) return likely[0] ?? IMPLAUSIBLE;
    return { fault: `could be ${likely.join(' or ')}, as the column has no one decimal mark` };
  }

  const assumption =
    guessed && bareFactor !== 1 ? `names no unit, so its numbers were read as ${guessed}` : undefined;
  return { measuresIn, convert, assumption, unit, decimalMark: mark };
}
