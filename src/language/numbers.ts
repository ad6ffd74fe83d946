// Which attribute each amount is of. One that cannot be told is left unread.
import { within } from '../catalog/profile';
import { currencyOf } from './currencies';
import { readShorthand } from './laptop/shorthand';
import type { Lexicon } from './lexicon';
import { type Amount, isCue, type Mark, type Meaning, recast, seek, touches } from './meaning';
import { measure, measureByUnit, type Measured } from './measuring';
import { columnOf } from './spread';

const YEARS: [number, number] = [2001, 2039];
/** Sums that people name as a least price are round, unlike "at least 1080". */
const ROUND_SUM = 50;

const isAside = (mark: Mark): boolean => mark.is === 'cue';

/** The amount as the topic beside it names it: "16 GB of RAM", "weighs under 3", "cheaper than 900". */
function byTopic(marks: readonly Mark[], at: number, lexicon: Lexicon): [Measured, Mark?] | undefined {
  const amount = marks[at] as Mark<Amount>;
  const nextAt = seek(marks, at, 1, (mark) => isCue(mark, 'atLeast', 'atMost', 'about'));
  // In "32 when the budget is there", the topic starts another thought.
  const isNear = (marks[nextAt]?.tokens[0]!.at ?? 0) - marks[nextAt - 1]!.tokens.at(-1)!.at <= 2;
  const sides = [
    isNear || amount.figures[0]!.unit ? marks[nextAt] : undefined,
    marks[seek(marks, at, -1, isAside)],
  ];
  // In "RAM 16 storage 512", each topic goes with the amount after it.
  if (marks[seek(marks, nextAt, 1, isAside)]?.is === 'amount') sides.reverse();
  for (const side of sides) {
    const isCompared = side?.is === 'quality' && isCue(marks[at - 1], 'than');
    if (side?.is !== 'topic' && !isCompared) continue;
    for (const column of side.attributes.flatMap((key) => columnOf(lexicon.catalog, key) ?? [])) {
      const measured = measure(amount, column, true, lexicon);
      if (measured) return isCompared ? [measured] : [measured, side];
    }
  }
  return undefined;
}

/** In "mine has 4 GB, I want 16", the second amount is of the same as the first. */
function lastMeasured(
  placed: readonly Mark[],
  said: readonly Mark[],
  lexicon: Lexicon,
): Measured | undefined {
  const measured = said.map((mark) => {
    const own = placed.find(({ tokens }) => tokens[0] === mark.tokens[0]);
    if (own?.is === 'number') return own;
    return mark.is === 'amount' && mark.figures[0]!.unit ? measureByUnit(mark, lexicon) : undefined;
  });
  return measured.findLast((one) => one && one.attribute !== 'price');
}

/** A number with neither unit nor topic: a telling size, more of the last attribute, a year or a price. */
function byItself(
  marks: readonly Mark[],
  at: number,
  said: readonly Mark[],
  lexicon: Lexicon,
): Measured | undefined {
  const amount = marks[at] as Mark<Amount>;
  const [before, after] = [marks[at - 1], marks[at + 1]];
  const isGlued = (mark: Mark | undefined): boolean => mark?.is === 'unknown' || mark?.is === 'thing';
  const { readings, multiple } = amount.figures.at(-1)!;
  const size = readings.at(-1)! * multiple;
  const isCapped = isCue(before, 'under', 'atMost', 'about');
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
  if (isCounting && !(isCapped && size % ROUND_SUM === 0 && !mayBeUnit)) return undefined;
  if ((isGlued(before) || before?.is === 'level') && touches(before, amount) && multiple === 1)
    return undefined;

  const as = (key: string | undefined): Measured | undefined => {
    const column = key === undefined ? undefined : columnOf(lexicon.catalog, key);
    return column && measure(amount, column, false, lexicon);
  };
  const earlier = said.filter(({ tokens }) => tokens[0]!.at < amount.tokens[0]!.at);
  const isAskedFor = /^(?:an?|the|wants?|needs?|with|so|(?:id |would )?like)$/.test(
    earlier.at(-1)?.text ?? '',
  );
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
  const last = lastMeasured(marks.slice(0, at), earlier, lexicon);
  if (/^or (?:lighter|heavier)/.test(after?.text ?? '')) return as('weight');
  const [telling] =
    Object.entries(lexicon.habits).find(
      ([key, habit]) =>
        amount.figures.some((figure) =>
          habit?.telling?.includes(figure.readings.at(-1)! * figure.multiple),
        ) ||
        ((isStated || last?.attribute === key) &&
          amount.figures.some((figure) => habit?.hinting?.includes(figure.readings[0]! * figure.multiple))),
    ) ?? [];
  if (telling) return as(telling);
  const year = as(lexicon.catalog.columns.find(({ attribute }) => attribute.isYear)?.attribute.key);
  if (multiple === 1 && (within(YEARS, size) || (year && !isCapped))) return year;

  const continued =
    isStated && last && lexicon.habits[last.attribute] && size < 100 ? as(last.attribute) : undefined;
  const isSum = isCapped || isCue(after, 'atMost') || size % ROUND_SUM === 0 || size % 100 === 99;
  return continued ?? (isSum ? as('price') : undefined);
}

function isDifference(amount: Mark, comparative: Mark, next: Mark | undefined): boolean {
  return (
    touches(amount, comparative) &&
    (isCue(next, 'than') ||
      (/^(?:cheaper|lighter)$/.test(comparative.text) && (next?.is ?? 'break') === 'break'))
  );
}

function read(
  marks: readonly Mark[],
  at: number,
  said: readonly Mark[],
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
  // "$200 cheaper" is a difference.
  if (after?.is === 'quality' && after.comparative && isDifference(amount, after, marks[at + 2]))
    return [undefined];
  const shorthand = lexicon.isLaptops ? readShorthand(marks, at, named !== undefined) : undefined;
  if (shorthand) return [shorthand];
  if (named) return named;
  return [
    isMoney || amount.figures[0]!.unit ? measureByUnit(amount, lexicon) : byItself(marks, at, said, lexicon),
  ];
}

/** `said` also has the fillers, and what was set aside. */
export function placeAmounts(typed: readonly Mark[], said: readonly Mark[], lexicon: Lexicon): Mark[] {
  const marks = [...typed];
  for (let at = 0; at < marks.length; at++) {
    const amount = marks[at]!;
    if (amount.is !== 'amount') continue;
    const [meaning = { is: 'thing' }, topic] = read(marks, at, said, lexicon);
    marks[at] = recast(amount, meaning, ...(topic ? [topic] : []));
    if (!topic) continue;
    const topicAt = marks.indexOf(topic);
    marks.splice(topicAt, 1);
    if (topicAt < at) at--;
  }
  return marks;
}
