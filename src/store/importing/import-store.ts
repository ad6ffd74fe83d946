import { create } from 'zustand';
import type { ColumnChoices, OwnerQuestion } from '../../catalog/model/file-reading';
import type { OpenCatalog } from '../catalog/open-catalog';
import type { CatalogSource } from '../catalog/source';

/** A file whose columns are being checked, as it was read or, if it made no catalog, as far as it was. */
export type FileToCheck = {
  source: CatalogSource;
  /** Its open questions, while only those are put to the owner. */
  asks?: OwnerQuestion[];
} & ({ catalog: OpenCatalog } | { catalog?: undefined; choices: ColumnChoices; reason: string });

interface ImportState {
  /** The file that is being read. The catalog in use stays in use meanwhile. */
  reading: { name: string; share: number; cancel: () => void } | null;
  fileToCheck: FileToCheck | null;
}

export const useImportStore = create<ImportState>(() => ({ reading: null, fileToCheck: null }));

export function checkColumns(fileToCheck: FileToCheck | null): void {
  useImportStore.setState({ fileToCheck });
}
