import type { ReactElement } from 'react';
import type { OwnerQuestion } from '../../../catalog/model/file-reading';
import { Button } from '../../../ui/button';
import { type Answer, answerRows } from './answer-rows';

interface Props {
  questions: readonly OwnerQuestion[];
  onAnswer: (answer: Answer) => void;
}

function Question({ text, answers, onAnswer }: OwnerQuestion & Pick<Props, 'onAnswer'>): ReactElement {
  const { pairs, others } = answerRows(answers);
  return (
    <fieldset aria-label={text} className="min-w-0 rounded-xl bg-well p-4">
      <p className="text-sm font-medium wrap-anywhere">{text}</p>
      {pairs.map(({ subject, answers: both }) => (
        <div key={subject} className="mt-3 grid items-center gap-x-3 gap-y-1.5 sm:grid-cols-[1fr_auto]">
          <span className="text-sm wrap-anywhere">{subject}</span>
          <div className="flex flex-wrap gap-2">
            {both.map((answer) => (
              <Button key={answer.label} aria-label={answer.label} onClick={() => onAnswer(answer)}>
                <span className="first-letter:uppercase">{answer.label.slice(subject.length + 1)}</span>
              </Button>
            ))}
          </div>
        </div>
      ))}
      <div className="mt-3 flex flex-wrap gap-2">
        {others.map((answer) => (
          <Button key={answer.label} className="py-1.5 wrap-anywhere" onClick={() => onAnswer(answer)}>
            {answer.label}
          </Button>
        ))}
      </div>
    </fieldset>
  );
}

/** What the file leaves open, with a button for each answer. */
export function Questions({ questions, onAnswer }: Props): ReactElement {
  return (
    <div className="grid gap-3 pt-4 empty:hidden">
      {questions.map((question) => (
        <Question key={question.text} {...question} onAnswer={onAnswer} />
      ))}
    </div>
  );
}
