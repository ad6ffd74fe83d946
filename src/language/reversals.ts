// A bound on the side that nobody wants names what is refused: "if it's over $900, I'm out".
import type { Lexicon } from './lexicon';
import { type BoundCue, type Cue, isCue, type Mark, seek } from './meaning';
import { columnOf } from './spread';
import { type Token, wordsOf } from './tokens';

const ADVERSE: Record<'lower' | 'higher', BoundCue[]> = {
  lower: ['over', 'atLeast'],
  higher: ['under', 'atMost'],
};
const REVERSED: Record<BoundCue, BoundCue> = {
  over: 'atMost',
  atLeast: 'under',
  under: 'atLeast',
  atMost: 'over',
};
/** With one of these, the bound is already accounted for. */
const JUDGED: Cue[] = ['not', 'unneeded', 'tooLittle', 'tooMuch'];
const SUPPOSES = /\b(?:if(?! possible| you)|once|when)\b/;
const GENERALISES = /\b(?:any|anything|everything)\b/;

const isInClause = ({ is }: Mark): boolean => is !== 'break';

export function reverseAdverse(marks: readonly Mark[], tokens: readonly Token[], lexicon: Lexicon): void {
  marks.forEach((mark, at) => {
    if (mark.is !== 'number' || JUDGED.some((cue) => mark.cues.has(cue))) return;
    const { cues, attribute } = mark;
    const { better } = columnOf(lexicon.catalog, attribute)?.attribute ?? {};
    const bound = better && ADVERSE[better].find((cue) => cues.has(cue));
    if (!bound) return;
    const from = seek(
      marks,
      at,
      -1,
      (other) => isInClause(other) && other.is !== 'number' && other.text !== 'and',
    );
    const lead = wordsOf(tokens.slice((marks[from]?.tokens[0]!.at ?? -1) + 1, mark.tokens[0]!.at));
    const isStrict = bound === 'over' || bound === 'under';
    const isDenied =
      isStrict && cues.has('doubt') && marks.slice(from + 1, at).some((one) => isCue(one, 'not'));
    const goesOn = marks
      .slice(at + 1, seek(marks, at, 1, isInClause))
      .some(({ is }) => is === 'unknown' || is === 'cue');
    const isRemarkedOn =
      marks.slice(from + 1, at + 2).some((one) => one.is === 'unknown') && better === 'lower';
    if (!cues.has('tolerated') && (isDenied || SUPPOSES.test(lead) || (GENERALISES.test(lead) && goesOn))) {
      cues.delete(bound);
      cues.delete('doubt');
      cues.add(REVERSED[bound]);
    } else if (lexicon.habits[attribute]?.oneSided || (isStrict && isRemarkedOn)) cues.add('doubt');
  });
}
