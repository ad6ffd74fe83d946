import { create } from 'zustand';
import type { ColumnChoices } from '../../catalog/model/file-reading';
import type { Source } from '../catalog/source';
import type { OpenCatalog } from '../catalog/open-catalog';

/** A file whose columns are being checked, as it was read or, if it made no catalog, as far as it was. */
export type Subject = { source: Source } & (
  { catalog: OpenCatalog } | { catalog?: undefined; choices: ColumnChoices; reason: string }
);

interface ReadingState {
  /** The file that is being read. The catalog in use stays in use meanwhile. */
  reading: { name: string; share: number; cancel: () => void } | null;
  subject: Subject | null;
}

export const useReadingStore = create<ReadingState>(() => ({ reading: null, subject: null }));

export function checkColumns(subject: Subject | null): void {
  useReadingStore.setState({ subject });
}
