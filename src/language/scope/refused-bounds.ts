// A bound on the side that nobody wants names what is refused: "if it's over $900, I'm out".
import type { Lexicon } from '../phrases/lexicon';
import { type BoundCue, type Cue, isCue, type Mark, seek } from '../phrases/phrase';
import { columnOf } from '../columns/counts';
import { type Token, wordsOf } from '../tokens/tokens';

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
const GENERALISES = /\b(?:any|every)thing\b/;

const isUnknown = ({ is }: Mark): boolean => is === 'unknown';

/** What the clause around the number at a place makes of its bound. Undefined if the bound stands as it is. */
function verdictOn(
  marks: readonly Mark[],
  at: number,
  tokens: readonly Token[],
): 'refused' | 'unclear' | undefined {
  const { cues, tokens: own } = marks[at]!;
  const from = seek(marks, at, -1, ({ is, text }) => is !== 'break' && is !== 'number' && text !== 'and');
  const before = marks.slice(from + 1, at);
  const after = marks.slice(
    at + 1,
    seek(marks, at, 1, ({ is }) => is !== 'break'),
  );
  const lead = wordsOf(tokens.slice((marks[from]?.tokens[0]!.at ?? -1) + 1, own[0]!.at));
  // "Over 1000 is fine" allows what it names, without asking for it.
  if ([...before, ...after].some((mark) => isCue(mark, 'tolerated'))) return 'unclear';
  if (SUPPOSES.test(lead)) return 'refused';
  if (!cues.has('over') && !cues.has('under')) return undefined;
  const isDenied = cues.has('doubt') && before.some((mark) => isCue(mark, 'not'));
  if (isDenied || (GENERALISES.test(lead) && after.some(isUnknown))) return 'refused';
  return cues.has('over') && [...before, ...after.slice(0, 1)].some(isUnknown) ? 'unclear' : undefined;
}

export function reverseAdverse(marks: readonly Mark[], tokens: readonly Token[], lexicon: Lexicon): void {
  marks.forEach((mark, at) => {
    if (mark.is !== 'number' || JUDGED.some((cue) => mark.cues.has(cue))) return;
    const { cues, attribute } = mark;
    const better = columnOf(lexicon.catalog, attribute)?.attribute.better;
    const bound = better && ADVERSE[better].find((cue) => cues.has(cue));
    if (!bound) return;
    const verdict = verdictOn(marks, at, tokens);
    // A battery for "up to 9 hours" has to last that long.
    if (attribute === 'batteryLife' && mark.tokens.some(({ text }) => /^up(?:to)?$/.test(text)))
      cues.delete(bound);
    else if (verdict === 'refused') {
      cues.delete(bound);
      cues.delete('doubt');
      cues.add(REVERSED[bound]);
    } else if (verdict === 'unclear' || lexicon.habits[attribute]?.oneSided) cues.add('doubt');
  });
}
