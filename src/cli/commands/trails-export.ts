import { withTrailStore } from '../files/database';
import { checkWritable, writeOut } from '../files/out-file';

export interface ExportOptions {
  database: string;
  out?: string;
}

export async function exportTrails({ database, out }: ExportOptions): Promise<void> {
  await checkWritable(out, database);
  await withTrailStore(database, (store) => writeOut(store.lines(), out));
}
