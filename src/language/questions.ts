// Questions name things without asking for them: those of a form that was filled in, and the shopper's own doubts.
import { isCue, type Mark, recast, seek } from './meaning';
import { wordsOf } from './tokens';

const ASKS_THE_SHOPPER = /\byour?e?\b|\bsuch as\b/;
const ASKS_THE_SHOP =
  /\b(?:(?:can|could) you (?!spend|afford)|would you (?:get|buy|pick|choose|go)|recomm?end|suggest|think|know|sell|stock|guys|you (?:have|got) (?:any(?:thing)?|an?|something) (?!prefer|brand|budget|specific))/;
const WONDERS = /^(?:is|are|will|would|should|do|does) (?!there|you|any|it (?:be )?possible)/;
const LONGEST_TERSE = 3;

const endsQuestion = ({ text }: Mark): boolean => text.startsWith('?') || text.endsWith('?');
const endsSentence = (mark: Mark): boolean =>
  endsQuestion(mark) || (mark.is === 'break' && mark.strength === 'stop');

/** What of a form's question counts, given the mark that ends it and may hold a short answer. */
function counted(question: readonly Mark[], end: Mark): Mark[] {
  const topics = question.filter(({ is }) => is === 'topic');
  const named = question.filter(({ is }) => is === 'level' || is === 'purpose' || is === 'part');
  // "Yes" to "CAD, editing or gaming?" does not say which.
  if (end.is === 'filler' && end.text !== '?')
    return new Set(named.map((mark) => mark.is === 'purpose' && mark.key)).size > 1
      ? []
      : question.filter((mark) => mark.is !== 'unknown');
  if (end.is === 'cue' && end.faces === 'previous') {
    const items = named.length > 0 ? named : topics;
    const list = question.slice(question.indexOf(items[0]!), question.indexOf(items.at(-1)!) + 1);
    return list.filter((mark) => items.includes(mark) || mark.is === 'link' || mark.text === ',');
  }
  return topics.length === 1 ? topics : [];
}

export function setAsideQuestions(marks: readonly Mark[]): Mark[] {
  const read = [...marks];
  marks.forEach((end, endAt) => {
    if (!endsQuestion(end)) return;
    const from = seek(marks, endAt, -1, (mark) => !endsSentence(mark)) + 1;
    const question = marks.slice(from, endAt);
    const words = wordsOf([...question, end].flatMap(({ tokens }) => tokens));
    const isAnswered = end.text !== '?' || endAt + 1 < marks.length;
    const isTerse =
      question.length <= LONGEST_TERSE &&
      question.every(({ is }) => is === 'purpose' || is === 'level' || is === 'link');
    const isOfForm =
      isAnswered &&
      (isTerse || (ASKS_THE_SHOPPER.test(words) && !ASKS_THE_SHOP.test(words))) &&
      !question.some((mark) => mark.is === 'amount' && /^[$€£₹]|^\d{3}/.test(mark.text));
    if (isOfForm) {
      const kept = counted(question, end);
      question.forEach((mark, at) => {
        if (!kept.includes(mark)) read[from + at] = recast(mark, { is: 'filler' });
        else if (mark.is === 'topic') mark.cues.add('asked');
      });
      // An answer such as "8" or "very important" goes on from its topic.
      if (end.is === 'break' && kept.length > 0) read[endAt] = recast(end, { is: 'filler' });
    } else if (WONDERS.test(words)) {
      question.forEach((mark, at) => {
        const isDoubted =
          mark.is === 'amount'
            ? !!mark.figures[0]!.unit && !isCue(question[at - 1], 'under', 'atMost')
            : mark.is === 'level' || mark.is === 'part';
        if (isDoubted) read[from + at] = recast(mark, { is: 'trait' });
      });
    }
  });
  return read;
}
