import type { Finding } from './finding';
import type { Role } from './roles';

/** A column's distinct texts, and per row an index into them. */
export interface TextColumn {
  header: string;
  texts: string[];
  codes: Uint32Array;
}

/** A file whose fields have all been found. */
export interface FoundFile {
  /** The columns that may be read, and those of them that hold a field or have a role. */
  columns: TextColumn[];
  fields: Map<string, TextColumn>;
  roles: Partial<Record<Role, TextColumn>>;
  /** Per row, by attribute key. */
  findingsOf: (key: string) => (Finding | undefined)[];
}

/** Replaces findings that have a margin with what the rest of their row and of the file makes of them. */
export type Estimator = (file: FoundFile) => void;
