import { notify } from '../notices';
import { useOverlay } from '../overlay';
import { checkColumns } from './import-store';

/** Few visits open a file, so the means to do it load with the first one. */
export function startImport(file: File): void {
  useOverlay.getState().close();
  checkColumns(null);
  import('./importing')
    .then(({ importFile }) => importFile(file))
    .catch(() =>
      notify('file', {
        tone: 'error',
        title: 'That file could not be opened',
        text: 'Please check your connection and reload the page.',
      }),
    );
}
