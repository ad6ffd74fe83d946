import { readAmount } from './amounts';
import type { Found, Lexicon } from './lexicon';
import { type Cue, type Mark, recast } from './phrase';
import { type Token, wordsOf } from '../tokens/tokens';

/** An adverb seldom changes what is asked for. */
const ADVERB = /^(?!bad|poor|ugly|bare|hard|rare|scarce|terri|awful|horri|unl|unf)[a-z]{4,}(?<![pi])ly$/;
const UNKNOWN: Found = { meaning: { is: 'unknown' }, length: 1 };

function scan(tokens: readonly Token[], lexicon: Lexicon): Mark[] {
  const words = tokens.map(({ text }) => text);
  const marks: Mark[] = [];
  for (let at = 0; at < words.length;) {
    const found = [...lexicon.lookUp(words, at), readAmount(words, at, lexicon) ?? UNKNOWN];
    const { meaning, length } = found.reduce((best, other) => (other.length > best.length ? other : best));
    const own = tokens.slice(at, (at += length));
    const text = wordsOf(own);
    const cues = new Set<Cue>(meaning.is === 'amount' && /\+(?! \/? ?-)/.test(text) ? ['atLeast'] : []);
    // The dash of "Budget - 800" ends nothing.
    const isLabelled = /^[-?]$/.test(text) && marks.at(-1)?.is === 'topic' && !isAfterAmount(marks);
    marks.push({ ...(isLabelled ? { is: 'filler' } : meaning), text, tokens: own, cues });
  }
  return marks;
}

function isAfterAmount(marks: readonly Mark[]): boolean {
  return marks.at(-2)?.is === 'amount';
}

/** As in a search box, "-apple" and "!hp" exclude. In a list whose items all start so, the dash is a bullet. */
function withMinusSigns(marks: readonly Mark[]): Mark[] {
  const isSpaced = (at: number): boolean => marks[at - 1]?.tokens.at(-1)!.end !== marks[at]!.tokens[0]!.start;
  const signs = marks.flatMap(({ text }, at) => {
    const leads = /^[-!]$/.test(text) && marks[at + 1] && !isSpaced(at + 1);
    return leads && (isSpaced(at) || marks[at - 1]!.is === 'break') ? at : [];
  });
  const areBullets = signs.some(
    (at) => marks[at - 1]?.text === ':' || !isSpaced(at) || marks[at + 1]!.is === 'amount',
  );
  return marks.map((mark, at) =>
    !areBullets && signs.includes(at) && ['level', 'purpose'].includes(marks[at + 1]!.is)
      ? recast(mark, { is: 'cue', cue: 'not', faces: 'next' })
      : mark,
  );
}

/** Every token in one mark, by the longest phrase at each place. Only words that mean nothing are corrected. */
export function markWords(tokens: readonly Token[], lexicon: Lexicon): Mark[] {
  const typed = scan(tokens, lexicon);
  const corrected = typed.flatMap((mark) =>
    mark.is === 'unknown' ? { ...mark.tokens[0]!, text: lexicon.correct(mark.text) } : mark.tokens,
  );
  const isSame = corrected.every(({ text, at }) => text === tokens[at]!.text);
  return withMinusSigns(isSame ? typed : scan(corrected, lexicon)).map((mark) =>
    mark.is === 'unknown' && ADVERB.test(mark.text) ? recast(mark, { is: 'filler' }) : mark,
  );
}
