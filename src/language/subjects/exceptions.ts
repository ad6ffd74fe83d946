// An exception to a denial is a wish: "can't work without 16 GB", "nothing other than a Lenovo".
import type { Lexicon } from '../phrases/lexicon';
import { isCue, type Phrase, seek, withMeaning } from '../phrases/phrase';

const EXCEPTS = /^(?:without|w\/o|except|other than|apart from|aside from|anything (?:but|except|besides))$/;

const isIdle = ({ is }: Phrase): boolean => is === 'unknown' || is === 'filler';

export function applyExceptions(typed: readonly Phrase[], { usage }: Lexicon): Phrase[] {
  const phrases = [...typed];
  phrases.forEach((phrase, at) => {
    if (!EXCEPTS.test(phrase.text)) return;
    const from = seek(phrases, at, -1, isIdle);
    const [denial, next] = [phrases[from], phrases[at + 1]];
    if (!isCue(denial, 'not', 'unneeded')) return;
    // "No preference except Apple" more likely rules it out.
    const isEasy =
      denial!.text === 'no' || (isCue(denial, 'unneeded') && !denial!.text.endsWith('care about'));
    if (isEasy && next?.is === 'level' && !usage[next.attribute]?.wantedAsException) return;
    for (let place = from; place <= at; place++)
      phrases[place] = withMeaning(phrases[place]!, { is: 'filler' });
  });
  return phrases;
}
