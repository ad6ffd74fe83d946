import { encodeColumn } from '../../model/column';
import type { Column, Reading, Value } from '../../model/types';
import { productIds } from '../ids/product-ids';
import type { SheetWords } from '../profile/sheet-words';
import { textAt } from '../table/cells';
import { type ReadTable, type FieldFindings, findingsOf } from '../values/findings';
import { readAddresses } from './addresses';
import { skipReasons } from './admission';
import { groupModels } from './models';
import { namer } from './names';

const byRow = (a: { row: number }, b: { row: number }): number => a.row - b.row;

function toColumn({ field, findings, currency }: FieldFindings, rows: readonly number[]): Column {
  const attribute = currency ? { ...field.attribute, unit: currency } : field.attribute;
  const values = rows.map((row) => findings[row]?.value);
  const column = encodeColumn(
    attribute,
    values,
    field.spellings?.map(([level]) => String(level)),
  );
  const hasDetails = rows.some((row) => findings[row]?.detail);
  return hasDetails ? { ...column, details: rows.map((row) => findings[row]?.detail) } : column;
}

/** Makes products of the rows that are products, and lists the others. */
export function assemble(read: ReadTable, words: SheetWords): Reading {
  const { table, profile, layout, fields } = read;
  const { roles } = layout;
  const maker = fields.find(({ field }) => field.attribute.key === profile.maker);
  const nameAt = namer(layout, maker, profile);
  const reasonToSkip = skipReasons(read, words);
  const skipped = [...table.skipped];
  const kept: number[] = [];
  const names: string[] = [];
  table.rows.forEach((sheetRow, row) => {
    const name = nameAt(row);
    const reason = reasonToSkip(row, name);
    if (reason) return void skipped.push({ row: sheetRow, reason });
    kept.push(row);
    names.push(name);
  });

  const shown = fields.filter(({ field, findings }) => !field.hidden && findings.length > 0);
  const columns = shown.map((field) => toColumn(field, kept)).filter(({ levels }) => levels.length > 0);
  const images = readAddresses(roles.image, kept, table);
  const links = readAddresses(roles.link, kept, table);
  const skippedRows = new Set(skipped.map(({ row }) => row));
  const problems = [table, ...shown, images, links]
    .flatMap((part) => part.problems)
    .filter(({ row }) => !skippedRows.has(row));

  const valuesFor = (key = ''): (Value | undefined)[] => {
    const findings = findingsOf(fields, key);
    return kept.map((row) => findings[row]?.value);
  };
  // Without a group's id, the variants of one name are one model.
  const groups = kept.map((row) => textAt(roles.group ?? (roles.variant && roles.name), row));
  return {
    catalog: {
      noun: profile.noun,
      ...productIds(kept, table, layout, profile),
      names,
      models: groupModels(names, groups, valuesFor(profile.maker), valuesFor(profile.naming?.size), profile),
      columns,
      ...(images.addresses && { images: images.addresses }),
      ...(links.addresses && { links: links.addresses }),
    },
    rows: Uint32Array.from(kept, (row) => table.rows[row]!),
    skipped: skipped.sort(byRow),
    problems: problems.sort(byRow),
  };
}
