// Where trails and the mined model are kept. SQLite and PostgreSQL run the same queries.
import { type Dialect, Kysely } from 'kysely';
import { InputError } from '../catalog/model/input-error';
import type { Model } from '../trails/format/model';
import { lengthOf, type Trail } from '../trails/format/trail';
import { inBatches } from './batches';

const PAGE_SIZE = 1000;
const ONLY_MODEL = 1;

/** A row holds nothing about when or from where its trail came. */
interface Tables {
  weighup_trails: { id: string; length: number; json: string };
  weighup_model: { id: number; json: string };
}

export interface TrailStore {
  /** Resolves once the trail, or a version of it that is at least as long, is committed. */
  save: (trail: Trail) => Promise<void>;
  /** Each trail's JSON, in the order of their ids. */
  lines: () => AsyncIterable<string>;
  publish: (model: Model) => Promise<void>;
  /** The JSON of the model that was published last. */
  model: () => Promise<string | undefined>;
  close: () => Promise<void>;
}

/** Anything else is the path of a SQLite file. */
export function isDatabaseUrl(database: string): boolean {
  return /^[a-z][\w+]+:\/\//i.test(database);
}

/** For messages. A URL may hold a password. */
export function describeDatabase(database: string): string {
  return isDatabaseUrl(database) ? 'the PostgreSQL database' : database;
}

async function dialectFor(database: string): Promise<Dialect> {
  if (!isDatabaseUrl(database)) return (await import('./sqlite')).sqliteDialect(database);
  if (/^postgres(ql)?:/i.test(database)) return (await import('./postgres')).postgresDialect(database);
  throw new InputError('A database is the path of a SQLite file, or a URL that starts with postgres://.');
}

async function createTables({ schema }: Kysely<Tables>): Promise<void> {
  await schema
    .createTable('weighup_trails')
    .ifNotExists()
    .addColumn('id', 'text', (column) => column.primaryKey())
    .addColumn('length', 'integer', (column) => column.notNull())
    .addColumn('json', 'text', (column) => column.notNull())
    .execute();
  await schema
    .createTable('weighup_model')
    .ifNotExists()
    .addColumn('id', 'integer', (column) => column.primaryKey())
    .addColumn('json', 'text', (column) => column.notNull())
    .execute();
}

/** PostgreSQL's codes for a table that another copy made at the same moment. */
const LOST_RACE = ['23505', '42P07', '42710'];

async function prepare(db: Kysely<Tables>, retries = 2): Promise<void> {
  try {
    await createTables(db);
  } catch (error) {
    if (retries === 0 || !LOST_RACE.includes((error as { code: string }).code)) throw error;
    await prepare(db, retries - 1);
  }
}

async function connect(database: string): Promise<Kysely<Tables>> {
  let db: Kysely<Tables> | undefined;
  try {
    db = new Kysely<Tables>({ dialect: await dialectFor(database) });
    await prepare(db);
    return db;
  } catch (error) {
    await db?.destroy();
    if (error instanceof InputError) throw error;
    const { message, code } = error as NodeJS.ErrnoException;
    const cause = message.includes('ConnectionFailed')
      ? 'the file cannot be opened or made'
      : message || code;
    throw new InputError(`Cannot use ${describeDatabase(database)}: ${cause?.replace(/\.$/, '')}.`);
  }
}

export async function openTrailStore(database: string): Promise<TrailStore> {
  const db = await connect(database);
  return {
    save: inBatches((trails) =>
      db
        .insertInto('weighup_trails')
        .values(
          trails.map((trail) => ({ id: trail.id, length: lengthOf(trail), json: JSON.stringify(trail) })),
        )
        .onConflict((conflict) =>
          conflict
            .column('id')
            .doUpdateSet((row) => ({ length: row.ref('excluded.length'), json: row.ref('excluded.json') }))
            .whereRef('excluded.length', '>', 'weighup_trails.length'),
        )
        .execute(),
    ),
    async *lines() {
      const trails = db.selectFrom('weighup_trails').select(['id', 'json']).orderBy('id').limit(PAGE_SIZE);
      let page = await trails.execute();
      while (page.length > 0) {
        for (const { json } of page) yield json;
        page = await trails.where('id', '>', page.at(-1)!.id).execute();
      }
    },
    async publish(model) {
      const json = JSON.stringify(model);
      await db
        .insertInto('weighup_model')
        .values({ id: ONLY_MODEL, json })
        .onConflict((conflict) => conflict.column('id').doUpdateSet({ json }))
        .execute();
    },
    model: async () => (await db.selectFrom('weighup_model').select('json').executeTakeFirst())?.json,
    close: () => db.destroy(),
  };
}
