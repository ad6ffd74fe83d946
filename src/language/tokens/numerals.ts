// Numbers that are spelt out, as in speech: "thirty two", "seven hundred and fifty", "twelve fifty", "one point five".
import { WORD_SPACING } from '../../profiles/words-for';

type Spelt = { value: number; end: number } | undefined;

const UP_TO_NINETEEN =
  `zero one two three four five six seven eight nine ten eleven twelve thirteen fourteen fifteen
  sixteen seventeen eighteen nineteen`.split(/\s+/);
const TENS = 'twenty thirty forty fifty sixty seventy eighty ninety'.split(' ');
/** Any word that a spelt number can start with. */
export const NUMBER_WORD_PATTERN = new RegExp(
  `\\b(?:${[...UP_TO_NINETEEN, ...TENS, 'a hundred', 'a thousand'].join('|')})\\b`,
  'i',
);
const UNIT_OF_A_SIZE = /^(?:gig|gb|inch|hour|hr)/;

function belowHundred(words: readonly string[], at: number): Spelt {
  const [first, second] = [words[at] ?? '', UP_TO_NINETEEN.indexOf(words[at + 1] ?? '')];
  if (!TENS.includes(first))
    return UP_TO_NINETEEN.indexOf(first) > 0
      ? { value: UP_TO_NINETEEN.indexOf(first), end: at + 1 }
      : undefined;
  const value = (TENS.indexOf(first) + 2) * 10;
  return second > 0 && second < 10 ? { value: value + second, end: at + 2 } : { value, end: at + 1 };
}

function hundreds(words: readonly string[], at: number): Spelt {
  const isArticle = words[at] === 'a' && /^(?:hundred|thousand)$/.test(words[at + 1] ?? '');
  const first = isArticle ? { value: 1, end: at + 1 } : belowHundred(words, at);
  if (!first) return undefined;
  const isSaid = words[first.end] === 'hundred';
  const round = isSaid ? { value: first.value * 100, end: first.end + 1 } : first;
  const rest = belowHundred(words, round.end + Number(isSaid && words[round.end] === 'and'));
  if (!rest || (!isSaid && rest.value < 10)) return round;
  const value = first.value * 100 + rest.value;
  // "Five twelve gigs" is one number, and "eight hundred, sixteen gigs" two even without its comma.
  const isApart = UNIT_OF_A_SIZE.test(words[rest.end] ?? '') && !WORD_SPACING.spokenInTwo.includes(value);
  return isApart ? round : { value, end: rest.end };
}

/** The number that is spelt from a word on. "One" alone is more often no number. */
export function readNumeral(words: readonly string[], at: number): Spelt {
  const first = hundreds(words, at);
  if (!first) return undefined;
  const [joint, from] = [words[first.end], first.end + 1];
  const isJoined = words[from] === 'and';
  const rest = hundreds(words, from + Number(isJoined));
  if (joint === 'point' && rest) return { value: Number(`${first.value}.${rest.value}`), end: rest.end };
  if (
    joint === 'thousand' &&
    rest &&
    (rest.value >= 100 || (isJoined && !UNIT_OF_A_SIZE.test(words[rest.end] ?? ''))) &&
    rest.value < 1000 &&
    words[rest.end] !== 'thousand'
  )
    return { value: first.value * 1000 + rest.value, end: rest.end };
  return first.value === 1 ? undefined : first;
}
