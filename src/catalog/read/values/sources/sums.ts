// A total whose parts have a column each, as drives do.
import { formatValue } from '../../../model/format';
import { type Layout, companionsOf } from '../../columns/recognise';
import { headerMatches, headerWords } from '../../headers/header-words';
import type { Field } from '../../profile/field';
import { isFinding, agree, type Finding, type CellResult } from '../../profile/finding';
import { spellingsIn } from '../../readers/spelling';
import { filledShare, perDistinct, type Cells, deriveCells, textAt } from '../../table/cells';
import { type Source, ownSource } from './source';

/** Columns such as "SSD (GB)" and "HDD (GB)" as one, whose cells read "256 gb SSD + 1000 gb HDD". */
function summed(field: Field, addends: readonly Cells[]): Cells {
  const labelled = addends.map((cells) => {
    const words = headerWords(cells.header);
    const unit =
      cells.correction?.unit ?? words.split(' ').find((word) => Object.hasOwn(field.units ?? {}, word));
    const [kind] = spellingsIn(field, words);
    // "SSD" and "SSD capacity" tell of one drive, while "SSD 1" and "SSD 2" do not.
    const part = kind && !/\d|second|additional/.test(words) ? kind : cells.title;
    return { cells, part, label: [unit, kind].filter(Boolean).join(' ') };
  });
  const header = addends.map((cells) => cells.header).join(' + ');
  const title = addends.map((cells) => cells.written ?? cells.header).join(' + ');
  const sums = deriveCells(header, addends[0]!.codes.length, (row) => {
    const filled = labelled.filter(({ cells }) => /[1-9]/.test(textAt(cells, row)));
    const terms = new Map(filled.map(({ cells, part, label }) => [part, `${textAt(cells, row)} ${label}`]));
    return [...terms.values()].join(' + ');
  });
  return { ...sums, title };
}

/** A cell under a header such as "Hard drive", which shops use for a hard disk, for any drive, and for all. */
interface PartOrTotal {
  finding: Finding;
  text: string;
  /** What a column such as "Storage type" says. */
  type: string;
}

/** What such a cell and the sum of the other columns come to, so that no drive counts twice. */
function joined(field: Field, { finding, text, type }: PartOrTotal, sum: Finding): CellResult {
  const { kind: usualKind, sizes } = field.partOrTotal!;
  const [size, rest] = [finding.value as number, sum.value as number];
  if (finding.parts!.length > 1) return finding;

  const counted = spellingsIn(field, sum.detail ?? '');
  const ownKind = spellingsIn(field, text).find((kind) => !counted.includes(kind));
  const said = spellingsIn(field, `${text} ${type}`);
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

/** The columns that hold one part each, read as one. Beside a column of totals, they only fill its gaps. */
export function sumSource(
  field: Field,
  main: Cells | undefined,
  { columns, roles }: Layout,
): Source | undefined {
  const headed = (pattern: string | undefined): Cells[] =>
    columns.filter(
      (cells) =>
        cells !== roles.name &&
        cells.correction?.meaning !== field.attribute.key &&
        headerMatches(pattern, cells.header),
    );
  const addends = headed(field.addends);
  const partOrTotal = headed(field.partOrTotal?.header).find((cells) => !addends.includes(cells));
  const parts = partOrTotal ? [partOrTotal, ...addends] : addends;
  const isMainPart = main !== undefined && parts.includes(main);
  if (addends.length === 0 || (isMainPart ? parts.length === 1 : main && filledShare(main) === 1))
    return undefined;

  const sum = ownSource(field, summed(field, addends), [], undefined);
  const cells = isMainPart ? main : sum.cells;
  if (!partOrTotal) return { ...sum, cells, companions: parts };
  const types = companionsOf(field, partOrTotal, columns);
  const own = ownSource(field, partOrTotal, types, undefined);
  const at = perDistinct([sum.cells, partOrTotal, ...types], (row) => {
    const [finding, rest] = [own.at(row), sum.at(row)];
    if (!isFinding(finding) || !finding.value) return rest ?? finding;
    const type = textAt(types[0], row);
    return isFinding(rest) ? joined(field, { finding, text: textAt(partOrTotal, row), type }, rest) : finding;
  });
  return { ...(main === partOrTotal ? own : sum), cells, at, companions: [...parts, ...types] };
}
