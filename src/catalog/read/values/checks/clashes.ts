import { matches } from '../../../model/pattern';
import { headerMatches } from '../../headers/header-words';
import type { Field } from '../../profile/field';
import { isFinding, type CellResult } from '../../profile/finding';
import { type Cells, textAt } from '../../table/cells';
import type { Source } from '../sources/source';

/**
 * The sources, with a fault in place of each own cell that another column or attribute contradicts. The name
 * may still give the value. `detailsOf` gives an attribute's details by its key.
 */
export function withClashes(
  sources: Source[],
  { clashes = [] }: Field,
  columns: readonly Cells[],
  detailsOf: (key: string | undefined) => Cells | undefined,
): Source[] {
  const tests = clashes.flatMap(({ header, attribute, says, atLeast = -Infinity, detail }) => {
    const other = detailsOf(attribute) ?? columns.find((cells) => headerMatches(header, cells.header));
    const contradicts = other?.texts.map((text) => matches(says, text));
    return other && contradicts?.includes(true) ? { other, contradicts, atLeast, detail } : [];
  });
  if (tests.length === 0) return sources;

  function checked(result: CellResult | undefined, row: number): CellResult | undefined {
    if (!isFinding(result)) return result;
    const failed = tests.find(
      ({ other, contradicts, atLeast, detail }) =>
        contradicts[other.codes[row]!] &&
        (result.value as number) >= atLeast &&
        (!detail || matches(detail, result.detail ?? '')),
    );
    return failed ? { fault: `does not go with "${textAt(failed.other, row)}"` } : result;
  }

  return sources.map((source) =>
    source.kind === 'own' ? { ...source, at: (row) => checked(source.at(row), row) } : source,
  );
}
