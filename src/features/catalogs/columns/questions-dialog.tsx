import type { ReactElement } from 'react';
import { withAnswer } from '../../../catalog/model/answers';
import { checkColumns, type FileToCheck } from '../../../store/importing/import-store';
import { importCorrected } from '../../../store/importing/importing';
import { Button } from '../../../ui/button';
import { Dialog } from '../../../ui/dialog';
import { Questions } from './questions';

/** Each answer reads the file again, which brings up any question that remains. */
export function QuestionsDialog({
  fileToCheck,
  onClose,
}: {
  fileToCheck: FileToCheck;
  onClose: () => void;
}): ReactElement {
  const { source, catalog, asks = [] } = fileToCheck;
  const footer = (
    <div className="flex gap-2">
      <Button look="quiet" onClick={() => checkColumns({ ...fileToCheck, asks: undefined })}>
        See all columns
      </Button>
      <Button onClick={onClose}>Not now</Button>
    </div>
  );
  return (
    <Dialog
      title={
        <span className="wrap-anywhere">
          {asks.length > 1 ? 'Questions' : 'A question'} about {source.name}
        </span>
      }
      footer={footer}
      onClose={onClose}
    >
      <Questions
        questions={asks}
        onAnswer={(answer) => {
          onClose();
          void importCorrected(
            source,
            withAnswer(source.settings ?? { version: 1 }, answer),
            catalog !== undefined,
          );
        }}
      />
      <p className="py-4 text-sm text-muted">
        Until you answer, products or prices may be missing, and no site can be built from this file.
      </p>
    </Dialog>
  );
}
