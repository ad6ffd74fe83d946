import type { ReactElement } from 'react';
import type { OwnerQuestion } from '../../../catalog/model/file-reading';
import { Button } from '../../../ui/button';

interface Props {
  questions: readonly OwnerQuestion[];
  onAnswer: (answer: OwnerQuestion['answers'][number]) => void;
}

/** What the file leaves open, with a button for each answer. */
export function Questions({ questions, onAnswer }: Props): ReactElement {
  return (
    <div className="grid gap-3 pt-4 empty:hidden">
      {questions.map(({ text, answers }) => (
        <fieldset key={text} aria-label={text} className="min-w-0 rounded-xl bg-well p-4">
          <p className="text-sm font-medium wrap-anywhere">{text}</p>
          <div className="mt-3 flex flex-wrap gap-2">
            {answers.map((answer) => (
              <Button key={answer.label} className="wrap-anywhere" onClick={() => onAnswer(answer)}>
                {answer.label}
              </Button>
            ))}
          </div>
        </fieldset>
      ))}
    </div>
  );
}
