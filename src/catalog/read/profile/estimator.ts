import type { Cells } from '../table/cells';
import type { Finding } from './finding';
import type { Role } from './roles';

/** A file whose fields have all been found. */
export interface FoundFile {
  /** The columns that may be read, and those of them that hold a field or have a role. */
  columns: Cells[];
  fields: Map<string, Cells>;
  roles: Partial<Record<Role, Cells>>;
  /** Per row, by attribute key. */
  findingsOf: (key: string) => (Finding | undefined)[];
}

/** Replaces findings that have a margin with what the rest of their row and of the file makes of them. */
export type Estimator = (file: FoundFile) => void;
