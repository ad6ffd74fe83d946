import { pathToFileURL } from 'node:url';
import { createClient, type InValue } from '@libsql/client/sqlite3';
import {
  type DatabaseConnection,
  type Dialect,
  DummyDriver,
  SqliteAdapter,
  SqliteIntrospector,
  SqliteQueryCompiler,
} from 'kysely';

/** How long to wait while another process, such as a miner, is writing. */
const BUSY_MILLISECONDS = 5000;

/** The ready-made dialects bring a second, older copy of the client. This one runs single statements only. */
export async function sqliteDialect(path: string): Promise<Dialect> {
  const client = createClient({ url: pathToFileURL(path).href, concurrency: 1, timeout: BUSY_MILLISECONDS });
  // So that mining and collecting do not block each other.
  await client.execute('pragma journal_mode = wal');
  const connection: DatabaseConnection = {
    async executeQuery({ sql, parameters }) {
      const { rows } = await client.execute({ sql, args: parameters as InValue[] });
      return { rows: rows as never[] };
    },
    streamQuery() {
      throw new Error('This dialect does not stream.');
    },
  };
  return {
    createAdapter: () => new SqliteAdapter(),
    createQueryCompiler: () => new SqliteQueryCompiler(),
    createIntrospector: (database) => new SqliteIntrospector(database),
    createDriver: () =>
      Object.assign(new DummyDriver(), {
        acquireConnection: () => Promise.resolve(connection),
        async destroy() {
          // Else the newest trails stay in the log beside the file, and a copy of the file lacks them.
          await client.execute('pragma wal_checkpoint(truncate)').catch(() => undefined);
          client.close();
        },
      }),
  };
}
