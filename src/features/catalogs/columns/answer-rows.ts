import type { OwnerQuestion } from '../../../catalog/model/file-reading';

export type Answer = OwnerQuestion['answers'][number];

/** Two answers that differ only in "can" and "cannot", with the words that they start with. */
interface AnswerPair {
  subject: string;
  answers: Answer[];
}

const EITHER_WAY = / can(?:not)? be bought$/;

const isAboutWords = ({ columns }: Answer): boolean =>
  Object.values(columns).some(({ forSale, notForSale }) => forSale ?? notForSale);

/** Sets the two answers about each stock word side by side, apart from the other answers. */
export function answerRows(answers: readonly Answer[]): { pairs: AnswerPair[]; others: Answer[] } {
  const pairs = new Map<string, Answer[]>();
  const others: Answer[] = [];
  for (const answer of answers) {
    const subject = answer.label.replace(EITHER_WAY, '');
    if (!isAboutWords(answer)) others.push(answer);
    else pairs.set(subject, [...(pairs.get(subject) ?? []), answer]);
  }
  return { pairs: [...pairs].map(([subject, both]) => ({ subject, answers: both })), others };
}
