import { withStore } from './database';
import { checkWritable, writeOut } from './out-file';

export interface ExportOptions {
  database: string;
  out?: string;
}

export async function exportTrails({ database, out }: ExportOptions): Promise<void> {
  await checkWritable(out, database);
  await withStore(database, (store) => writeOut(store.lines(), out));
}
