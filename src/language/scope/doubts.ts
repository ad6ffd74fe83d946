// Subjects that may not be wanted at all, and so stay unread.
import { areAlike, type CueMark, isCue, isSubject, type Mark, seek, touches } from '../phrases/phrase';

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
  // "8 GB soldered boards are out".
  if (faces === 'previous' && !isSubject(marks[target])) {
    const head = seek(marks, target + 1, -1, (mark) => ['unknown', 'thing', 'trait'].includes(mark.is));
    if (head < target && touches(marks[head], marks[head + 1])) marks[head]!.cues.add('doubt');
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
