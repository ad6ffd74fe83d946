import { matches } from '../../../model/pattern';
import { headerMatches } from '../../headers/headers';
import type { Field } from '../../profile/profile';
import { isFinding, type Outcome } from '../../profile/reader';
import { type Cells, textAt } from '../../table/cells';
import type { Source } from '../sources/sources';

/**
 * The sources, with a fault in place of each own cell that another column or attribute belies. The name
 * may still vouch for the value. `detailsOf` gives an attribute's details by its key.
 */
export function withClashes(
  sources: Source[],
  { clashes = [] }: Field,
  columns: readonly Cells[],
  detailsOf: (key: string | undefined) => Cells | undefined,
): Source[] {
  const tests = clashes.flatMap(({ header, attribute, says, atLeast = -Infinity, detail }) => {
    const witness = detailsOf(attribute) ?? columns.find((cells) => headerMatches(header, cells.header));
    const belies = witness?.texts.map((text) => matches(says, text));
    return witness && belies?.includes(true) ? { witness, belies, atLeast, detail } : [];
  });
  if (tests.length === 0) return sources;

  function checked(outcome: Outcome | undefined, row: number): Outcome | undefined {
    if (!isFinding(outcome)) return outcome;
    const failed = tests.find(
      ({ witness, belies, atLeast, detail }) =>
        belies[witness.codes[row]!] &&
        (outcome.value as number) >= atLeast &&
        (!detail || matches(detail, outcome.detail ?? '')),
    );
    return failed ? { fault: `does not go with "${textAt(failed.witness, row)}"` } : outcome;
  }

  return sources.map((source) =>
    source.kind === 'own' ? { ...source, at: (row) => checked(source.at(row), row) } : source,
  );
}
