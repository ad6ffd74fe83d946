// Subjects that may not be wanted at all, and so stay unread.
import { areAlike, type CueMark, isCue, isSubject, type Mark, seek, touches } from './meaning';
import { type Token, wordsOf } from './tokens';

/** After one of these, a word is no verdict on the name before it: "a MacBook to learn on". */
const PREPOSITION = /^(?:to|on|in|at|as|from|if)$/;
/** After one of these, a name is asked for whatever came before: "the replacement should be a Dell". */
const ASKING =
  /\b(?:(?:should|to) be|wants?|needs?|requires?|says|lists|specifies|get(?:ting)?|buy(?:ing)?|on an?|only|runs? on|(?:stay|stick|go)(?:ing)? (?:with|to|on)|such as)\b/;
const STATING = /^(?:is|are|was|were|has|have)$/;

export function doubtChoicesBefore(marks: readonly Mark[], end: number): void {
  const clause = marks.slice(seek(marks, end, -1, (mark) => mark.is !== 'break') + 1, end);
  // What is refused already is no open choice: "no HP, their support is terrible".
  for (const { is, cues } of clause)
    if ((is === 'level' || is === 'purpose') && !cues.has('not')) cues.add('doubt');
}

/** A "not" that found no subject may still be about one: "HP is not reliable", "I never plan on lugging 3 kg". */
export function castDoubt(marks: readonly Mark[], at: number, target: number): void {
  const { text, faces } = marks[at] as CueMark;
  const isDangling = !marks[target] || marks[target].is === 'break';
  if (isDangling || /nt$|^not$|never/.test(text)) marks[at - 1]?.cues.add('doubt');
  // A bare answer is about the clause before it: "Mac or Windows, don't care", "Refurbished? No."
  if (isDangling && /^[,?]$/.test(marks[at - 1]?.text ?? '')) {
    doubtChoicesBefore(marks, at - 1);
  }
  if (isDangling && /^(?:but|so)$/.test(marks[at - 1]?.text ?? '')) {
    // "Light, but it's not a priority" still hopes, and "Acer, so never again" does not.
    if (isCue(marks[at], 'not') && faces === 'previous') doubtChoicesBefore(marks, at - 1);
    else marks.slice(0, at).findLast(isSubject)?.cues.add('hedge');
  }
  if (!['unknown', 'topic'].includes(marks[target]?.is ?? '') || faces === 'previous') return;
  const end = seek(
    marks,
    target,
    1,
    (mark) =>
      mark.is !== 'break' &&
      mark.text !== 'and' &&
      !(mark.text === 'with' && marks[marks.indexOf(mark) - 1]?.text === 'or'),
  );
  marks.slice(target + 1, end).forEach((mark, offset) => {
    const isSafe = marks[target]!.is === 'topic' && marks[target + offset]!.is !== 'link';
    if (!isSafe && !isCue(marks[target + offset], 'under', 'atMost', 'atLeast')) mark.cues.add('doubt');
  });
}

/** A brand or a system beside a word that is not known may be blamed rather than wanted: "HP overheats", "React framework". */
export function doubtNames(marks: readonly Mark[], tokens: readonly Token[]): void {
  marks.forEach((mark, at) => {
    if (
      mark.is !== 'level' ||
      !['brand', 'os'].includes(mark.attribute) ||
      mark.cues.has('not') ||
      mark.cues.has('judged')
    )
      return;
    // Linux is named only by those who want it.
    if (mark.value === 'Linux' && !STATING.test(tokens[mark.tokens[0]!.at + 1]?.text ?? '')) return;
    const isListed = (other: Mark): boolean =>
      areAlike(mark, other) || (other.is === 'link' && other.link !== 'with');
    const before = marks[seek(marks, at, -1, (other) => isListed(other) || other.text === 'with')];
    const afterAt = seek(
      marks,
      at,
      1,
      (other) =>
        areAlike(mark, other) || (isListed(other) && marks[marks.indexOf(other) + 1]?.is === 'level'),
    );
    // A model's name may follow a line's: "ThinkPad T14", "MacBook Air".
    const lastListed = marks[afterAt - 1]!;
    const isModel =
      lastListed.is === 'level' &&
      (lastListed.narrower === true || lastListed.text.startsWith('mac')) &&
      /\d|^(?:air|pro|slim|plus)$/.test(marks[afterAt]?.text ?? '');
    const isQualified = PREPOSITION.test(tokens[(marks[afterAt]?.tokens[0]!.at ?? 0) - 1]?.text ?? '');
    const isFollowed =
      !isModel && !isQualified && ['unknown', 'thing', 'rival'].includes(marks[afterAt]?.is ?? '');
    // "Dell is slow" says something of a name, and asks for nothing.
    const isDescribed =
      STATING.test(tokens[lastListed.tokens[0]!.at + lastListed.text.split(' ').length]?.text ?? '') &&
      !['cue', 'break', 'link'].includes(marks[afterAt]?.is ?? 'break');
    // The word of "needs x86 Windows" only describes the name.
    const gapFrom = (before?.tokens[0]!.at ?? 0) - Number(touches(before, mark));
    const gap = wordsOf(tokens.slice(Math.max(0, gapFrom), mark.tokens[0]!.at));
    const isLed = before?.is === 'unknown' && marks[at - 1]?.text !== 'and' && !ASKING.test(gap);
    // "Hmm. Dell? Asus?" only wonders.
    const isMused = marks[at + 1]?.text === '?' && /^[.?!]$/.test(tokens[mark.tokens[0]!.at - 1]?.text ?? '');
    if (isMused || isFollowed || isDescribed || isLed || isCue(marks[afterAt], 'tooMuch'))
      mark.cues.add('doubt');
  });
}

const kindOf = (mark: Mark): string | false => 'attribute' in mark && mark.attribute.replace(/^os$/, 'brand');

/** "14 inch, no wait, 16 inch" takes back the last thing of its kind. */
export function doubtCorrected(marks: readonly Mark[], at: number): void {
  const later = marks.slice(at + 1).find(isSubject);
  if (!later || !kindOf(later)) return;
  later.tokens.push(...marks[at]!.tokens);
  marks
    .slice(0, at)
    .findLast((mark) => kindOf(mark) === kindOf(later))
    ?.cues.add('doubt');
}

/** A second best is not asked for: "a Mac, otherwise Windows". Without a first choice, it is the only one. */
export function doubtFallbacks(marks: readonly Mark[]): void {
  marks.forEach((mark, at) => {
    const isFirst = (other: Mark): boolean => kindOf(other) === kindOf(mark) && !other.cues.has('not');
    const isMust = (other: Mark): boolean => areAlike(mark, other) && other.cues.has('must');
    if (mark.is === 'level' && mark.cues.has('hedge') && !isMust(mark) && marks.some(isMust))
      mark.cues.add('doubt');
    if (mark.cues.has('fallback') && kindOf(mark) && marks.slice(0, at).some(isFirst)) mark.cues.add('doubt');
  });
}
