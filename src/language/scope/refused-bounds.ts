// A bound on the side that nobody wants names what is refused: "if it's over $900, I'm out".
import type { BoundCue, Cue } from '../../profiles/words/word-entry';
import { columnOf } from '../columns/counts';
import type { Lexicon } from '../phrases/lexicon';
import { isCue, type Phrase, seek } from '../phrases/phrase';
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

const isUnknown = ({ is }: Phrase): boolean => is === 'unknown';

/** What the clause around the number at a place makes of its bound. Undefined if the bound stands as it is. */
function stanceOn(
  phrases: readonly Phrase[],
  at: number,
  tokens: readonly Token[],
): 'refused' | 'unclear' | undefined {
  const { cues, tokens: own } = phrases[at]!;
  const from = seek(phrases, at, -1, ({ is, text }) => is !== 'break' && is !== 'number' && text !== 'and');
  const before = phrases.slice(from + 1, at);
  const after = phrases.slice(
    at + 1,
    seek(phrases, at, 1, ({ is }) => is !== 'break'),
  );
  const lead = wordsOf(tokens.slice((phrases[from]?.tokens[0]!.at ?? -1) + 1, own[0]!.at));
  // "Over 1000 is fine" allows what it names, without asking for it.
  if ([...before, ...after].some((phrase) => isCue(phrase, 'tolerated'))) return 'unclear';
  if (SUPPOSES.test(lead)) return 'refused';
  if (!cues.has('over') && !cues.has('under')) return undefined;
  const isDenied = cues.has('doubt') && before.some((phrase) => isCue(phrase, 'not'));
  if (isDenied || (GENERALISES.test(lead) && after.some(isUnknown))) return 'refused';
  return cues.has('over') && [...before, ...after.slice(0, 1)].some(isUnknown) ? 'unclear' : undefined;
}

export function reverseRefusedBounds(
  phrases: readonly Phrase[],
  tokens: readonly Token[],
  lexicon: Lexicon,
): void {
  phrases.forEach((phrase, at) => {
    if (phrase.is !== 'number' || JUDGED.some((cue) => phrase.cues.has(cue))) return;
    const { cues, attribute } = phrase;
    const better = columnOf(lexicon.catalog, attribute)?.attribute.better;
    const bound = better && ADVERSE[better].find((cue) => cues.has(cue));
    if (!bound) return;
    const stance = stanceOn(phrases, at, tokens);
    if (
      lexicon.usage[attribute]?.upToMeansAtLeast &&
      phrase.tokens.some(({ text }) => /^up(?:to)?$/.test(text))
    )
      cues.delete(bound);
    else if (stance === 'refused') {
      cues.delete(bound);
      cues.delete('doubt');
      cues.add(REVERSED[bound]);
    } else if (stance === 'unclear' || lexicon.amounts[attribute]?.oneSided) cues.add('doubt');
  });
}
