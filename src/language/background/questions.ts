// Questions name things without asking for them: those of a form that was filled in, and the shopper's own doubts.
import { isCue, type Mark, recast, seek } from '../phrases/phrase';
import { wordsOf } from '../tokens/tokens';

const ASKS_THE_SHOPPER = /^(?:\W )*(?:wh|how|do|are|is|will|would|any|if).*\b(?:you|youre?|such as)\b/;
const ASKS_THE_SHOP =
  /\b(?:i|im|me|my|would you (?:get|buy|pick|choose|go|take)|recomm?end|suggest|think|know|sell|stock|guys|you (?:have|got)(?!.*(?:prefer|budget|specific|certain|in mind)))\b/;
const WONDERS = /^(?:is|are|will|would|should|do|does) (?!there|you|any|it (?:be )?possible|.*available)/;
/** "Gaming?" is a question of a form even without a "you". */
const LONGEST_TERSE = 3;

// A short answer has taken in the question mark before it.
const endsQuestion = ({ text }: Mark): boolean => text.startsWith('?') || text.endsWith('?');
const endsSentence = (mark: Mark): boolean =>
  endsQuestion(mark) || (mark.is === 'break' && mark.strength === 'stop');
const isNamed = ({ is }: Mark): boolean => is === 'level' || is === 'purpose' || is === 'part';

function isOfForm(question: readonly Mark[], words: string): boolean {
  if (
    question.length <= LONGEST_TERSE &&
    question.every((mark) => mark.is === 'purpose' || mark.is === 'link')
  )
    return true;
  return ASKS_THE_SHOPPER.test(words) && !ASKS_THE_SHOP.test(words);
}

/** What of a form's question counts, given the mark that ends it and may hold a short answer. */
function counted(question: readonly Mark[], end: Mark): Mark[] {
  const topics = question.filter(({ is }) => is === 'topic');
  const named = question.filter(isNamed);
  if (end.is === 'filler' && end.text !== '?') {
    // "Yes" to "CAD, editing or gaming?" does not say which.
    const isClear = new Set(named.map((mark) => mark.is === 'purpose' && mark.key)).size <= 1;
    return question.filter(({ is }) => isClear && is !== 'unknown');
  }
  if (end.is === 'cue' && end.faces === 'previous') {
    const items = named.length > 0 ? named : topics;
    const list = question.slice(question.indexOf(items[0]!), question.indexOf(items.at(-1)!) + 1);
    return list.filter((mark) => items.includes(mark) || mark.is === 'link' || mark.text === ',');
  }
  return topics.length === 1 ? topics : [];
}

function asForm(question: readonly Mark[], end: Mark): Mark[] {
  const kept = counted(question, end);
  const read = question.map((mark): Mark => {
    if (kept.includes(mark)) return mark.is === 'topic' ? { ...mark, cues: new Set(['asked']) } : mark;
    // What an answer that was not understood may have affirmed is reported as unread.
    return recast(mark, { is: kept.length === 0 && isNamed(mark) ? 'trait' : 'filler' });
  });
  // An answer such as "8" goes on from its topic.
  return [...read, end.is === 'break' && kept.length > 0 ? recast(end, { is: 'filler' }) : end];
}

function asDoubt(question: readonly Mark[]): Mark[] {
  return question.map((mark, at) => {
    const isSize =
      mark.is === 'amount' && !!mark.figures[0]!.unit && !isCue(question[at - 1], 'under', 'atMost');
    return isSize || mark.is === 'level' || mark.is === 'part' ? recast(mark, { is: 'trait' }) : mark;
  });
}

export function setAsideQuestions(marks: readonly Mark[]): Mark[] {
  const read = [...marks];
  marks.forEach((end, endAt) => {
    if (!endsQuestion(end)) return;
    const from = seek(marks, endAt, -1, (mark) => !endsSentence(mark)) + 1;
    const question = marks.slice(from, endAt);
    const words = wordsOf([...question, end].flatMap(({ tokens }) => tokens));
    const isAnswered = end.text !== '?' || endAt + 1 < marks.length;
    const changed =
      isAnswered && isOfForm(question, words)
        ? asForm(question, end)
        : WONDERS.test(words)
          ? asDoubt(question)
          : [];
    read.splice(from, changed.length, ...changed);
  });
  return read;
}
