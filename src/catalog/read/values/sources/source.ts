import { regex } from '../../../model/pattern';
import type { Field, Reader } from '../../profile/field';
import { isFinding, type CellResult, type Finding } from '../../profile/finding';
import { readerFor, respeller, LONGEST_TEXT } from '../../readers/reader-for';
import { type Cells, perDistinct, textAt } from '../../table/cells';

/** A place where a product's value may be stated. */
export interface Source {
  /**
   * Its `own` column, a `mention` in running text, a neighbour that it was `shifted` into, a description, or a cell
   * `elsewhere` in the row.
   */
  kind: 'own' | 'mention' | 'shifted' | 'described' | 'elsewhere';
  /** It has given some product its value. */
  isUsed?: boolean;
  cells: Cells;
  isName?: boolean;
  /** It is the field's own column, but may not overrule the family that an earlier source names. */
  onlyRefines?: boolean;
  at: (row: number) => CellResult | undefined;
  /** The same without respellings, which is faster, and enough to confirm a cell. */
  asWritten?: Source['at'];
  /** How its own column is read, and the columns that complete it. */
  conventions?: Omit<Reader, 'read'>;
  companions?: Cells[];
}

export const isInPassing = ({ kind }: Source): boolean => kind === 'described' || kind === 'elsewhere';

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
  passagesOf = (text: string): string[] => [text.slice(0, LONGEST_TEXT)],
): Source {
  const { read } = readerFor(field, { header: '', texts: [] });
  const expressions = patterns.map(regex);
  const respelt = respeller(field);
  // Names are nearly all different, while what they mention repeats.
  const known = new Map<string, CellResult>();

  function findingIn(text: string, expression: RegExp, row: number): Finding | undefined {
    const match = expression.exec(text);
    if (!match) return undefined;
    const mention = match[1] ?? match[0];
    const key = context ? `${context.codes[row]} ${mention}` : mention;
    let result = mention === text ? read(mention, textAt(context, row)) : known.get(key);
    if (!result) known.set(key, (result = read(mention, textAt(context, row))));
    return isFinding(result) ? result : undefined;
  }

  const at = perDistinct([cells, context], (row): Finding | undefined => {
    const passages = passagesOf(textAt(cells, row)).map(respelt);
    for (const expression of expressions) {
      let best: Finding | undefined;
      for (const text of passages) {
        const found = findingIn(text, expression, row);
        if (found && (!best || (found.specificity ?? 0) > (best.specificity ?? 0))) best = found;
      }
      if (best) return best;
    }
    return undefined;
  });
  return { kind: 'mention', cells, at };
}
