import { existsSync } from 'node:fs';
import { InputError } from '../../catalog/model/input-error';
import { isUrl, nameOf, openStore, type Store } from '../../collector/store';

/** Works on the collector's database. A mistyped path must not leave a new, empty one behind. */
export async function withStore(
  database: string,
  work: (store: Store, name: string) => Promise<void>,
): Promise<void> {
  if (!isUrl(database) && !existsSync(database)) {
    throw new InputError(
      `There is no database at ${database}: run "weighup collect" first, or give --database.`,
    );
  }
  const store = await openStore(database);
  try {
    await work(store, nameOf(database));
  } finally {
    await store.close();
  }
}
