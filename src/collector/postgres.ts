import { type Dialect, PostgresDialect } from 'kysely';
import pg from 'pg';

const TIMEOUT_MILLISECONDS = 10_000;

export function postgresDialect(url: string): Dialect {
  const pool = new pg.Pool({
    connectionString: url,
    // So that a command which fails after connecting ends at once.
    allowExitOnIdle: true,
    connectionTimeoutMillis: TIMEOUT_MILLISECONDS,
    query_timeout: TIMEOUT_MILLISECONDS,
  });
  // A lost connection would otherwise end the process. Its query fails, and the pool opens a new one.
  const ignore = (): void => {};
  pool.on('error', ignore).on('connect', (client) => client.on('error', ignore));
  return new PostgresDialect({ pool });
}
