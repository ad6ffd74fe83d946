// An exception to a denial is a wish: "can't work without 16 GB", "nothing other than a Lenovo".
import { isCue, type Mark, recast, seek } from '../phrases/phrase';

const EXCEPTS = /^(?:without|w\/o|except|other than|apart from|aside from|anything (?:but|except|besides))$/;

const isIdle = ({ is }: Mark): boolean => is === 'unknown' || is === 'filler';

export function cancelDenials(typed: readonly Mark[]): Mark[] {
  const marks = [...typed];
  marks.forEach((mark, at) => {
    if (!EXCEPTS.test(mark.text)) return;
    const from = seek(marks, at, -1, isIdle);
    const [denial, next] = [marks[from], marks[at + 1]];
    if (!isCue(denial, 'not', 'unneeded')) return;
    // "No preference except Apple" more likely rules it out.
    const isEasy =
      denial!.text === 'no' || (isCue(denial, 'unneeded') && !denial!.text.endsWith('care about'));
    if (isEasy && next?.is === 'level' && next.attribute !== 'touch') return;
    for (let place = from; place <= at; place++) marks[place] = recast(marks[place]!, { is: 'filler' });
  });
  return marks;
}
