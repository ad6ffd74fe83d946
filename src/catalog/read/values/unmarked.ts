import { matches } from '../../model/pattern';
import { isHidden } from '../columns/hiding';
import type { Layout } from '../columns/recognise';
import type { Field } from '../profile/field';
import { isFinding } from '../profile/finding';
import { isDepartment } from '../profile/roles';
import { LONGEST_TEXT, readerFor } from '../readers/reader-for';
import { type Cells, perDistinct, shareOf, textAt } from '../table/cells';
import { isInPassing, type Source } from './sources/source';
import type { RowValues } from './sources/weigh-sources';

/** Whether a column is blank for many of the exceptions that other cells state, so that its blanks say little. */
function hasGaps({ unmistakable }: Field, { findings }: RowValues, own: Cells | undefined): boolean {
  const exceptions = findings.flatMap((finding, row) =>
    matches(unmistakable, finding?.detail ?? '') ? row : [],
  );
  return exceptions.filter((row) => !textAt(own, row)).length > exceptions.length / 5;
}

/** A catalog that marks some products "refurbished" and none "new" means that the rest are new. */
export function fillUnmarked(
  field: Field,
  rowValues: RowValues,
  sources: Source[],
  layout: Layout,
  context: Cells | undefined,
): void {
  if (!field.unmarked) return;
  const { findings, origins, doubts } = rowValues;
  const { text, unlessWritten, marksInNames, unlessSuggested, unlessPossible } = field.unmarked;
  const marking = sources.filter((source) => !isInPassing(source) && (marksInNames || !source.isName));
  const isWritten = sources.some(
    ({ kind, cells }) => kind === 'own' && shareOf(cells, (cell) => matches(unlessWritten, cell)) > 0.05,
  );
  if (!marking.some((source) => origins.includes(source)) || isWritten) return;

  const isCareless = unlessPossible && hasGaps(field, rowValues, layout.fields.get(field.attribute.key));
  const telling = [
    layout.names,
    context,
    ...layout.columns.filter((cells) => isDepartment(cells) && !isHidden(cells)),
  ];
  const isSuggested = (row: number): boolean =>
    (isCareless && matches(unlessPossible, textAt(context, row))) ||
    telling.some((cells) => matches(unlessSuggested, textAt(cells, row).slice(0, LONGEST_TEXT)));
  // Where the marks stand among other words, as in a cell about the screen, a blank cell says nothing.
  const isSilent = (row: number): boolean =>
    marking.every(({ kind, cells }) => kind !== 'own' && !textAt(cells, row));
  const { read } = readerFor(field, { header: '', texts: [] });
  const unmarkedAt = perDistinct([context], (row) => read(text, textAt(context, row)));
  findings.forEach((finding, row) => {
    const result =
      finding || doubts.has(row) || isSilent(row) || isSuggested(row) ? undefined : unmarkedAt(row);
    if (isFinding(result)) findings[row] = result;
  });
}
