import type { OwnerQuestion } from '../../model/file-reading';
import type { Settings } from '../../model/settings-schema';
import type { Catalog } from '../../model/types';
import { headedNames, unheadedNames } from '../columns/name-columns';
import { headerMatches } from '../headers/header-words';
import { type Cells, mapTexts } from '../table/cells';
import { type FieldFindings, findFields, type ReadTable } from '../values/find-fields';
import { permittedColumns } from './permission';
import { withPublicKeys } from './public-keys';

/** The columns that a site takes nothing from. */
export function heldBackColumns(read: ReadTable, settings: Settings): Cells[] {
  const permitted = permittedColumns(read, settings);
  return read.table.columns.filter(({ title }) => !permitted.has(title));
}

/**
 * Names cannot be held back. Where no header says which column has them, a guess stands only if it comes before the
 * price, no other column could be meant, and the column that is headed so has not merely gone blank.
 */
export function nameQuestions({ layout, profile }: ReadTable, heldBack: Cells[]): OwnerQuestion[] {
  const { columns, roles, fields } = layout;
  const { name } = roles;
  if (!name || name.correction?.meaning || headedNames([name], profile)) return [];
  const rival = unheadedNames(
    heldBack.filter((cells) => columns.includes(cells) && !cells.correction),
    profile,
  );
  const price = fields.get('price');
  const isLate = price !== undefined && columns.indexOf(price) < columns.indexOf(name);
  const standsIn = columns.some(({ header }) => headerMatches(profile.roles.name[0], header));
  if (!rival && !isLate && !standsIn) return [];
  const text = rival
    ? `Which column names the products: "${name.title}" or "${rival.title}"?`
    : `No header says which column names the products. Is it "${name.title}"?`;
  const answers = [name, ...(rival ? [rival] : [])].map(({ title }) => ({
    label: title,
    columns: { [title]: { meaning: 'name' } },
  }));
  return [{ text, answers }];
}

/**
 * The catalog as a site holds it. Where a column that is held back has fed a known attribute, the values are
 * found again as if it were blank, and `catalogOf` makes a catalog of them.
 */
export function publishedCatalog(
  catalog: Catalog,
  { table, profile, layout, fields }: ReadTable,
  heldBack: Cells[],
  catalogOf: (fields: FieldFindings[]) => Catalog,
  settings: Settings,
): Catalog {
  const titles = new Set(heldBack.map(({ title }) => title));
  const isHeld = (cells: Cells | undefined): boolean => cells !== undefined && titles.has(cells.title);
  const dropped = new Set([...layout.fields].flatMap(([key, cells]) => (isHeld(cells) ? key : [])));
  const kept = fields.filter(({ field }) => !dropped.has(field.attribute.key));
  const heldSources = kept.flatMap(({ sources }) => sources.filter(({ cells }) => isHeld(cells)));
  const feeding = new Set(heldSources.map(({ cells }) => cells.title));

  function withoutFeeding(): Catalog {
    // A blank column keeps its place, as its neighbours' cells may have slipped.
    const columns = layout.columns.map((cells) =>
      feeding.has(cells.title) ? mapTexts(cells, () => '') : cells,
    );
    const alternates = new Map(
      [...layout.alternates].map(([key, others]) => [key, others.filter((cells) => !isHeld(cells))]),
    );
    return catalogOf(
      findFields(
        table,
        { ...layout, columns, alternates },
        kept.map(({ field }) => field),
      ),
    );
  }

  const { formerPrices, ...rest } = heldSources.some(({ isUsed }) => isUsed) ? withoutFeeding() : catalog;
  const columns = rest.columns.filter(({ attribute }) => !dropped.has(attribute.key));
  const hasPrices = columns.some(({ attribute }) => attribute.style === 'money');
  return {
    ...rest,
    columns: withPublicKeys(columns, profile, settings),
    ...(hasPrices && formerPrices && { formerPrices }),
  };
}
