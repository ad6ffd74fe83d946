import type { Compiled } from '../catalog/model/compiled';
import type { FileReading } from '../catalog/model/file-reading';
import type { Settings } from '../catalog/model/settings-schema';
import { isNewAttribute } from '../catalog/read/columns/meanings';
import { keyFor } from '../profiles/goods/further-fields';

/** A column of the shop's own is keyed by its header, which its key would give away after a new label hid it. */
export function withPublicKeys({ catalog, kind, columns }: FileReading, settings?: Settings): Compiled {
  const given = [settings?.columns, settings?.attributes].flatMap((part) => Object.values(part ?? {}));
  const own = columns.filter(({ meaning }) => isNewAttribute(meaning)).map(({ attribute }) => attribute);
  const relabelled = catalog.columns.filter(
    ({ attribute }) => own.includes(attribute.key) && given.some(({ label }) => label === attribute.label),
  );
  const kept = catalog.columns.filter((column) => !relabelled.includes(column));
  const taken = new Set(kept.map(({ attribute }) => attribute.key));
  const published = catalog.columns.map((column) =>
    relabelled.includes(column)
      ? { ...column, attribute: { ...column.attribute, key: keyFor(column.attribute.label, taken) } }
      : column,
  );
  return { kind, catalog: { ...catalog, columns: published } };
}
