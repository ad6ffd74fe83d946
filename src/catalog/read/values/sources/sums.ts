// A total whose parts have a column each, as drives do.
import { kindsIn } from '../../../../profiles/laptop/fields/drives';
import { formatValue } from '../../../model/format';
import { englishWords } from '../../headers/headers';
import type { Field } from '../../profile/profile';
import { agree, type Finding, type Outcome } from '../../profile/reader';
import { type Cells, deriveCells, textAt } from '../../table/cells';

/** Columns such as "SSD (GB)" and "HDD (GB)" as one, whose cells read "256 gb SSD + 1000 gb HDD". */
export function summed(field: Field, addends: readonly Cells[]): Cells {
  const labelled = addends.map((cells) => {
    const words = englishWords(cells.header);
    const unit =
      cells.correction?.unit ?? words.split(' ').find((word) => Object.hasOwn(field.units ?? {}, word));
    const [kind] = kindsIn(field, words);
    // "SSD" and "SSD capacity" tell of one drive, while "SSD 1" and "SSD 2" do not.
    const part = kind && !/\d|second|additional/.test(words) ? kind : cells.title;
    return { cells, part, label: [unit, kind].filter(Boolean).join(' ') };
  });
  const header = addends.map((cells) => cells.header).join(' + ');
  return deriveCells(header, addends[0]!.codes.length, (row) => {
    const filled = labelled.filter(({ cells }) => /[1-9]/.test(textAt(cells, row)));
    const terms = new Map(filled.map(({ cells, part, label }) => [part, `${textAt(cells, row)} ${label}`]));
    return [...terms.values()].join(' + ');
  });
}

/** A cell under a header such as "Hard drive", which shops use for a hard disk, for any drive, and for all. */
export interface Loose {
  finding: Finding;
  text: string;
  /** What a column such as "Storage type" says. */
  type: string;
}

/** What a loose cell and the sum of the other columns come to, so that no drive counts twice. */
export function joined(field: Field, { finding, text, type }: Loose, sum: Finding): Outcome {
  const { kind: usualKind, sizes } = field.loose!;
  const [size, rest] = [finding.value as number, sum.value as number];
  if (finding.parts!.length > 1) return finding;

  const counted = kindsIn(field, sum.detail ?? '');
  const ownKind = kindsIn(field, text).find((kind) => !counted.includes(kind));
  const said = kindsIn(field, `${text} ${type}`);
  const isOfItsOwn = sizes.includes(size) && !counted.includes(usualKind);
  const isRepeat = [rest, ...sum.parts!].some((value) => agree(finding, { value }));
  const isSecond = said.length > 0 ? said.includes(usualKind) && (said.length > 1 || !isRepeat) : !isRepeat;
  if (ownKind || (isOfItsOwn && isSecond)) {
    const detail = `${formatValue(field.attribute, size, 'en')} ${ownKind ?? usualKind}`;
    return { value: size + rest, parts: [...sum.parts!, size], detail: `${sum.detail ?? rest} + ${detail}` };
  }
  if (isRepeat)
    return agree(finding, sum) ? { ...sum, ...finding, detail: finding.detail ?? sum.detail } : sum;
  const isTotal = !sizes.includes(size) && sizes.some((value) => agree({ value }, { value: size - rest }));
  return isTotal ? finding : { fault: `does not go with "${sum.detail ?? rest}"` };
}
