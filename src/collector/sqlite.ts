import { resolve } from 'node:path';
import { type Dialect, type SqliteDatabase, SqliteDialect } from 'kysely';
import { InputError } from '../catalog/model/input-error';

/** How long to wait while another process, such as a miner, is writing. */
const BUSY_MILLISECONDS = 5000;

/** The driver is native code and an optional dependency, so an install may lack it. */
function refuseWithoutDriver(): never {
  throw new InputError(
    'The SQLite driver is not installed, or does not run on this system: install Weighup with its optional dependencies, or give --database a postgres:// URL.',
  );
}

export async function sqliteDialect(path: string): Promise<Dialect> {
  const { default: Database } = await import('libsql').catch(refuseWithoutDriver);
  // In full, because the driver takes some names, such as `:memory:`, for no file at all.
  const file = new Database(resolve(path), { timeout: BUSY_MILLISECONDS });
  // So that mining and collecting do not block each other.
  file.exec('pragma journal_mode = wal');
  const database: SqliteDatabase = {
    prepare: (sql) => file.prepare(sql),
    close() {
      try {
        // Else the newest trails stay in the log beside the file, and a copy of the file lacks them.
        file.exec('pragma wal_checkpoint(truncate)');
      } catch {
        // They are safe in the log, where the next process finds them.
      }
      file.close();
    },
  };
  return new SqliteDialect({ database });
}
