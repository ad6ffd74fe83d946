import { regex } from '../../../model/pattern';
import type { Field, Reader } from '../../profile/field';
import { isFinding, type CellResult, type Finding } from '../../profile/finding';
import { readerFor, respeller, LONGEST_TEXT } from '../../readers/reader-for';
import { type Cells, perDistinct, textAt } from '../../table/cells';

/** A place where a product's value may be stated. */
export interface Source {
  /** Its `own` column, a `mention` in running text, a neighbour that it was `shifted` into, or a description. */
  kind: 'own' | 'mention' | 'shifted' | 'described';
  cells: Cells;
  isName?: boolean;
  at: (row: number) => CellResult | undefined;
  /** The same without respellings, which is faster, and enough to confirm a cell. */
  asWritten?: Source['at'];
  /** How its own column is read, and the columns that complete it. */
  conventions?: Omit<Reader, 'read'>;
  companions?: Cells[];
}

export function ownSource(
  field: Field,
  cells: Cells,
  companions: Cells[],
  context: Cells | undefined,
): Source {
  const { read, ...conventions } = readerFor(field, cells);
  const parts = [cells, ...companions];
  const at = perDistinct([...parts, context], (row) => {
    const text = parts.map((part) => textAt(part, row)).join(' ');
    const result = text.trim() ? read(text.trim(), textAt(context, row)) : undefined;
    // A companion may stand in for a blank cell, but a blank cell is never at fault.
    return isFinding(result) || textAt(cells, row) ? result : undefined;
  });
  return { kind: 'own', cells, at, conventions, companions };
}

export function mentionSource(
  field: Field,
  cells: Cells,
  context: Cells | undefined,
  patterns: string[],
): Source {
  const { read } = readerFor(field, { header: '', texts: [] });
  const expressions = patterns.map(regex);
  const respelt = respeller(field);
  // Names are nearly all different, while what they mention repeats.
  const known = new Map<string, CellResult>();
  const at = perDistinct([cells, context], (row): Finding | undefined => {
    const text = respelt(textAt(cells, row).slice(0, LONGEST_TEXT));
    for (const expression of expressions) {
      const match = expression.exec(text);
      if (!match) continue;
      const mention = match[1] ?? match[0];
      const key = context ? `${context.codes[row]} ${mention}` : mention;
      let result = mention === text ? read(mention, textAt(context, row)) : known.get(key);
      if (!result) known.set(key, (result = read(mention, textAt(context, row))));
      if (isFinding(result)) return result;
    }
    return undefined;
  });
  return { kind: 'mention', cells, at };
}
