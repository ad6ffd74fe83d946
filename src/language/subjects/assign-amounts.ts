// Which attribute each amount is of. One that cannot be told is left unread.
import { within } from '../../catalog/model/range';
import { currencyOf } from '../phrases/currencies';
import { readLongHours, readShorthand } from './shorthand';
import type { Lexicon } from '../phrases/lexicon';
import {
  type Amount,
  attributesOf,
  isCue,
  type Mark,
  type Meaning,
  recast,
  seek,
  touches,
} from '../phrases/phrase';
import { measure, measureByUnit, type Measured } from './measure';
import { columnOf, columnsOf } from '../columns/counts';

const YEARS: [number, number] = [2001, 2039];
/** Sums that people name as a least price are round, unlike "at least 1080". */
const ROUND_SUM = 50;

/** A cue that faces back has closed what came before it: "storage does not matter under 900". */
const isAside = (mark: Mark): boolean => mark.is === 'cue' && mark.faces !== 'previous';

const sizeOf = ({ figures }: Amount): number => figures.at(-1)!.readings.at(-1)! * figures.at(-1)!.multiple;

/** Whether the words before an amount put a cap on it: "under", "no more than". */
function isCapped(marks: readonly Mark[], at: number): boolean {
  const isDenied = isCue(marks[at - 2], 'not');
  return isDenied
    ? isCue(marks[at - 1], 'over', 'atMost', 'about')
    : isCue(marks[at - 1], 'under', 'atMost', 'about');
}

/** The marks beside an amount that may name it, the likelier first. */
function namersOf(marks: readonly Mark[], at: number, lexicon: Lexicon): (Mark | undefined)[] {
  const amount = marks[at] as Mark<Amount>;
  const isBare = !amount.figures[0]!.unit;
  const beforeAt = seek(marks, at, -1, isAside);
  const afterAt = seek(marks, at, 1, (mark) => isCue(mark, 'atLeast', 'atMost', 'about'));
  const [before, after, then] = [marks[beforeAt], marks[afterAt], marks[seek(marks, afterAt, 1, isAside)]];
  // The 2 of "RAM 2 USB ports" is a count.
  if (
    isBare &&
    after?.is === 'thing' &&
    touches(amount, after) &&
    (sizeOf(amount) < 4 || after.text.endsWith('s'))
  )
    return [];
  // In "32 when the budget is there", the topic starts another thought.
  const isFar = (after?.tokens[0]!.at ?? 0) - marks[afterAt - 1]!.tokens.at(-1)!.at > 2;
  const isUsualFor = (one: Amount): boolean =>
    columnsOf(lexicon.catalog, attributesOf(after)).some((column) => measure(one, column, false, lexicon));
  // In "16 GB SSD 512", the topic has an amount that suits it better.
  if ((isBare && isFar) || (then?.is === 'amount' && isUsualFor(then) && !isUsualFor(amount)))
    return [before];
  // In "RAM 16 storage 512", each topic goes with the amount after it.
  return then?.is === 'amount' || (isBare && marks[beforeAt - 1]?.is !== 'quality')
    ? [before, after]
    : [after, before];
}

/** The amount as the topic beside it names it: "16 GB of RAM", "weighs under 3", "cheaper than 900". */
function byTopic(marks: readonly Mark[], at: number, lexicon: Lexicon): [Measured, Mark?] | undefined {
  const amount = marks[at] as Mark<Amount>;
  // Nobody asks for "under 900 SSD".
  const isBudget =
    !amount.figures[0]!.unit &&
    sizeOf(amount) % ROUND_SUM === 0 &&
    isCapped(marks, at) &&
    !isCue(marks[at - 1], 'about');
  for (const side of namersOf(marks, at, lexicon)) {
    const isCompared = side?.is === 'quality' && isCue(marks[at - 1], 'than');
    if (side?.is !== 'topic' && !isCompared) continue;
    for (const column of columnsOf(lexicon.catalog, side.attributes)) {
      if (isBudget && lexicon.isLaptops && column.attribute.better === 'higher') continue;
      const measured = measure(amount, column, true, lexicon);
      // "16 GB SSD" is memory, and a kind of drive.
      if (/ssd|nvme/.test(side.text) && measured && measured.values[0]! <= 32) continue;
      if (measured) return isCompared ? [measured] : [measured, side];
    }
  }
  return undefined;
}

/** A number in brackets spells out the words before them: "not too heavy (under 1.5)". */
function inBrackets(marks: readonly Mark[], at: number, lexicon: Lexicon): Measured | undefined {
  const opening = seek(marks, at, -1, isAside);
  const closing = seek(marks, at, 1, ({ is }) => is === 'cue');
  if (marks[opening]?.text !== '(' || marks[closing]?.text !== ')') return undefined;
  const [column] = columnsOf(lexicon.catalog, attributesOf(marks[opening - 1]));
  return column && measure(marks[at] as Mark<Amount>, column, false, lexicon);
}

/** What came before an amount. */
interface Lead {
  word: string;
  /** The last attribute that was measured, but for the price: in "mine has 4 GB, I want 16", it is the memory. */
  attribute?: string;
}

/** A number with neither unit nor topic: a telling size, more of the last attribute, a year or a price. */
function byItself(marks: readonly Mark[], at: number, lead: Lead, lexicon: Lexicon): Measured | undefined {
  const amount = marks[at] as Mark<Amount>;
  const [before, after] = [marks[at - 1], marks[at + 1]];
  const isGlued = (mark: Mark | undefined): boolean => mark?.is === 'unknown' || mark?.is === 'thing';
  const [{ multiple }, size, hasCap] = [amount.figures.at(-1)!, sizeOf(amount), isCapped(marks, at)];
  // The next word may be what is counted, as in "12+ cores", though not in "under 900 altogether".
  const counted = after?.text === '+' ? marks[at + 2] : after;
  const isPluralPurpose =
    counted?.is === 'purpose' && counted.text.endsWith('s') && !isCue(before, 'under', 'atMost');
  const isCounting =
    (isGlued(counted) || isPluralPurpose) &&
    !amount.text.endsWith('grand') &&
    touches(after === counted ? amount : after, counted);
  const mayBeUnit =
    counted?.is === 'purpose' ||
    (counted?.is === 'unknown' &&
      (/s$|^.{1,4}$/.test(counted.text) || !!currencyOf(marks[at + 2]?.text, undefined)));
  const isManyThousands = multiple === 1000 && size >= 20_000;
  if (isCounting && !((hasCap || isManyThousands) && size % ROUND_SUM === 0 && !mayBeUnit)) return undefined;
  if ((isGlued(before) || before?.is === 'level') && touches(before, amount) && multiple === 1)
    return undefined;

  const as = (key: string | undefined): Measured | undefined => {
    const column = key === undefined ? undefined : columnOf(lexicon.catalog, key);
    return column && measure(amount, column, false, lexicon);
  };
  const isAskedFor = /^(?:an?|the|wants?|needs?|with|so|me|(?:id |would )?like)$/.test(lead.word);
  // In a list of specs, as in "i5 512 14", a number needs no word to ask for it.
  const isListed = [before, after].every(
    (mark, side) =>
      !mark || (mark.is !== 'unknown' && (side ? touches(amount, mark) : touches(mark, amount))),
  );
  const isStated =
    before?.is === 'cue' ||
    after?.is === 'cue' ||
    amount.figures.length > 1 ||
    isAskedFor ||
    (isListed && [before, after].some((mark) => mark?.is === 'number' || mark?.is === 'amount'));
  if (/^or (?:lighter|heavier)/.test(after?.text ?? '')) return as('weight');
  const [telling] =
    Object.entries(lexicon.habits).find(
      ([key, habit]) =>
        amount.figures.some((figure) =>
          habit?.telling?.includes(figure.readings.at(-1)! * figure.multiple),
        ) ||
        ((isStated || lead.attribute === key) &&
          amount.figures.some((figure) => habit?.hinting?.includes(figure.readings[0]! * figure.multiple))),
    ) ?? [];
  if (telling) return as(telling);
  const year = as(lexicon.catalog.columns.find(({ attribute }) => attribute.isYear)?.attribute.key);
  if (multiple === 1 && (within(YEARS, size) || (year && !hasCap))) return year;

  const continued =
    isStated && lexicon.habits[lead.attribute ?? ''] && size < 100 ? as(lead.attribute) : undefined;
  const isSum = hasCap || isCue(after, 'atMost') || size % ROUND_SUM === 0 || size % 100 === 99;
  return continued ?? (isSum ? as('price') : undefined);
}

/** "$200 cheaper", "(+5k if it is worth it)", "can go up by 100", "100 more for a better screen". */
function isDifference(marks: readonly Mark[], at: number, { word }: Lead): boolean {
  const [before, amount, after, next] = [marks[at - 1], marks[at]!, marks[at + 1], marks[at + 2]];
  const isAdded = before?.text === '+' && marks[at - 2]?.is === 'break';
  if (isAdded || /^(?:by|extra|additional|another)$/.test(word)) return true;
  if (after?.is !== 'quality' || !after.comparative || !touches(amount, after)) return false;
  const ends = !next || next.is === 'break' || next.text === 'for' || !touches(after, next);
  return isCue(next, 'than') || (/^(?:cheaper|lighter|more|extra)$/.test(after.text) && ends);
}

function read(
  marks: readonly Mark[],
  at: number,
  lead: Lead,
  lexicon: Lexicon,
): [Meaning | undefined, Mark?] {
  const amount = marks[at] as Mark<Amount>;
  const named = byTopic(marks, at, lexicon);
  const [before, after] = [marks[seek(marks, at, -1, isAside)], marks[at + 1]];
  const isMoney = amount.currency !== undefined;
  const rivalFollows =
    after?.is === 'rival' && !after.text.endsWith(' to') && !(named && amount.figures[0]!.unit);
  const rivalLeads = before?.is === 'rival' && !isMoney && (!named || before.text.endsWith('to'));
  if (rivalFollows || (rivalLeads && amount.figures[0]!.multiple === 1)) return [undefined];
  if (isDifference(marks, at, lead)) return [undefined];
  const shorthand = lexicon.isLaptops ? readShorthand(marks, at, named !== undefined) : undefined;
  if (shorthand) return [shorthand];
  if (named) return named;
  if (!isMoney && !amount.figures[0]!.unit)
    return [byItself(marks, at, lead, lexicon) ?? inBrackets(marks, at, lexicon)];
  return [measureByUnit(amount, lexicon) ?? readLongHours(marks, at)];
}

/** `said` also has the fillers, and what was set aside. */
export function placeAmounts(typed: readonly Mark[], said: readonly Mark[], lexicon: Lexicon): Mark[] {
  const marks = [...typed];
  const lead: Lead = { word: '' };
  for (const word of said) {
    const at = marks.findIndex(({ tokens }) => tokens[0] === word.tokens[0]);
    let measured: Meaning | undefined = marks[at];
    if (marks[at]?.is === 'amount') {
      const [meaning = { is: 'thing' }, topic] = read(marks, at, lead, lexicon);
      measured = marks[at] = recast(marks[at], meaning, ...(topic ? [topic] : []));
      if (topic) marks.splice(marks.indexOf(topic), 1);
    }
    if (measured?.is !== 'number' && word.is === 'amount' && word.figures[0]!.unit)
      measured = measureByUnit(word, lexicon);
    if (measured?.is === 'number' && measured.attribute !== 'price') lead.attribute = measured.attribute;
    lead.word = word.text;
  }
  return marks;
}
