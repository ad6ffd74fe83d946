import type { ComponentProps, ReactElement } from 'react';
import { ColumnsDialog } from './columns-dialog';
import { QuestionsDialog } from './questions-dialog';

/** A file's open questions, or else all of its columns. */
export function FileDialog(props: ComponentProps<typeof ColumnsDialog>): ReactElement {
  return props.fileToCheck.asks ? <QuestionsDialog {...props} /> : <ColumnsDialog {...props} />;
}
