import type { ColumnReport } from '../../../catalog/model/file-reading';
import { isShared } from '../../../catalog/read/columns/meanings';
import type { ColumnSettings, Settings } from '../../../catalog/model/settings-schema';

export function withColumn(settings: Settings, header: string, correction: ColumnSettings): Settings {
  const { columns } = settings;
  return { ...settings, columns: { ...columns, [header]: { ...columns?.[header], ...correction } } };
}

/** A new meaning voids the column's other corrections, and is taken from any column that was given it before. */
export function withMeaning(settings: Settings, column: ColumnReport, meaning: string): Settings {
  const others = Object.entries(settings.columns ?? {}).filter(
    ([, correction]) => isShared(meaning) || correction.meaning !== meaning,
  );
  const levels = meaning === 'ordered' ? (column.levels ?? column.examples) : undefined;
  return { ...settings, columns: { ...Object.fromEntries(others), [column.header]: { meaning, levels } } };
}
