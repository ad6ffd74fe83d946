import Database from 'libsql';
import { expect, test } from 'vitest';
import { sqliteDatabase } from './collector.fixture';
import { sqliteDialect } from './sqlite';

test('a new file opens while another process is setting it up', async () => {
  const path = await sqliteDatabase();
  const other = new Database(path);
  other.exec('create table t (a); begin immediate');
  setTimeout(() => other.exec('commit'), 200);
  await sqliteDialect(path);
  expect(new Database(path).prepare('pragma journal_mode').get()).toMatchObject({ journal_mode: 'wal' });
});
