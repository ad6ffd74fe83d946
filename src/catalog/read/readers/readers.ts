import { drivesReader } from '../../../profiles/laptop/fields/drives';
import { pixelsReader } from '../../../profiles/laptop/fields/pixels';
import { estimateGraphics } from '../../../profiles/laptop/parts/graphics';
import { estimateProcessor } from '../../../profiles/laptop/parts/processor';
import { matches } from '../../model/pattern';
import { within } from '../../model/range';
import { type ReaderName, respeller } from '../profile/profile';
import { IMPLAUSIBLE, isFinding, type Outcome, type ReaderFor, SEVERAL, UNREADABLE } from '../profile/reader';
import { moneyReader } from './money';
import { quantityReader } from './quantity';
import { spellingReader } from './spelling';

/** No value takes more to state, and the cut bounds the time that a pattern can take. */
export const LONGEST_TEXT = 400;

const SPREADSHEET_ERROR = /^#[a-z]/i;

/** A spreadsheet may have formatted the year as a number: "2,022". */
function yearIn(text: string): number | undefined {
  const digits = /\b2[,. ]?(0\d\d)\b/.exec(text)?.[1];
  return digits ? 2000 + Number(digits) : undefined;
}

function partOutcome(part: { score: number; name: string; specificity: number } | undefined): Outcome {
  if (!part) return { fault: 'names no known part' };
  return { value: part.score, detail: part.name, specificity: part.specificity };
}

const READERS: Record<ReaderName, ReaderFor> = {
  quantity: quantityReader,
  money: moneyReader,
  drives: drivesReader,
  pixels: pixelsReader,
  spelling: spellingReader,
  processor: () => ({
    read: (text, year) => partOutcome(estimateProcessor(text, yearIn(year))),
  }),
  graphics: () => ({
    read: (text, processor) => partOutcome(estimateGraphics(text, processor || undefined)),
  }),
};

/** The field's reader, with the checks that every value must pass. */
export const readerFor: ReaderFor = (field, column) => {
  const reader = READERS[field.reader](field, column);

  const respelt = respeller(field);

  function read(cell: string, context: string): Outcome {
    if (cell.length > LONGEST_TEXT || SPREADSHEET_ERROR.test(cell)) return UNREADABLE;
    const text = respelt(cell);
    if (matches(field.foreign, text)) return { fault: 'belongs in another column' };
    const outcome = reader.read(text, context);
    if (outcome === UNREADABLE && text.includes('…') && text !== cell) return SEVERAL;
    if (!field.plausible || !isFinding(outcome)) return outcome;
    if (field.mayBeZero && outcome.value === 0) return outcome;
    return within(field.plausible, outcome.value as number) ? outcome : IMPLAUSIBLE;
  }

  return { ...reader, read };
};
