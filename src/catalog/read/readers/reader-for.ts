import { regex, type Respelling, matches } from '../../model/pattern';
import { within } from '../../model/range';
import type { Field, ReaderName, ReaderFor } from '../profile/field';
import { IMPLAUSIBLE, isFinding, type CellResult, SEVERAL, UNREADABLE } from '../profile/finding';
import { moneyReader } from './money';
import { quantityReader } from './quantity';
import { spellingReader } from './spelling';

/** No value takes more to state, and the cut bounds the time that a pattern can take. */
export const LONGEST_TEXT = 400;

const SPREADSHEET_ERROR = /^#[a-z]/i;

const READERS: Record<ReaderName, ReaderFor> = {
  quantity: quantityReader,
  money: moneyReader,
  spelling: spellingReader,
};

/** Makes the function that applies a field's respellings, and takes out its choices. */
export function respeller({ respellings = [], choices }: Field): (text: string) => string {
  const all: Respelling[] = choices ? [[choices, '…'], ...respellings] : respellings;
  if (all.length === 0) return (text) => text;
  const any = regex(all.map(([pattern]) => pattern).join('|'));
  const rules = all.map(([pattern, usual]) => [new RegExp(pattern, 'gi'), usual] as const);
  return (text) =>
    any.test(text) ? rules.reduce((result, [other, usual]) => result.replace(other, usual), text) : text;
}

/** The field's reader, with the checks that every value must pass. */
export const readerFor: ReaderFor = (field, column) => {
  const reader = (typeof field.reader === 'string' ? READERS[field.reader] : field.reader)(field, column);
  const respelt = respeller(field);

  function read(cell: string, context: string): CellResult {
    if (cell.length > LONGEST_TEXT || SPREADSHEET_ERROR.test(cell)) return UNREADABLE;
    const text = respelt(cell);
    if (matches(field.misplaced, text)) return { fault: 'belongs in another column' };
    const result = reader.read(text, context);
    if (result === UNREADABLE && text.includes('…') && text !== cell) return SEVERAL;
    if (!field.plausible || !isFinding(result)) return result;
    if (field.mayBeZero && result.value === 0) return result;
    return within(field.plausible, result.value as number) ? result : IMPLAUSIBLE;
  }

  return { ...reader, read };
};
