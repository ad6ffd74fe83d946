import { existsSync } from 'node:fs';
import { InputError } from '../../catalog/model/input-error';
import { describeDatabase, isDatabaseUrl, openTrailStore, type TrailStore } from '../../collector/store';

/** Works on the collector's database. A mistyped path must not leave a new, empty one behind. */
export async function withTrailStore(
  database: string,
  work: (store: TrailStore, name: string) => Promise<void>,
): Promise<void> {
  if (!isDatabaseUrl(database) && !existsSync(database)) {
    throw new InputError(
      `There is no database at ${database}: run "weighup collect" first, or give --database.`,
    );
  }
  const store = await openTrailStore(database);
  try {
    await work(store, describeDatabase(database));
  } finally {
    await store.close();
  }
}
