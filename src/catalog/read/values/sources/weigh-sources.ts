import { formatValue } from '../../../model/format';
import { matches, regex } from '../../../model/pattern';
import { within } from '../../../model/range';
import type { Field } from '../../profile/field';
import { agree, type Finding, isFinding } from '../../profile/finding';
import { shareOf, textAt } from '../../table/cells';
import { isInPassing, type Source } from './source';

/** A cell that was not believed, and why. */
interface Doubt {
  source: Source;
  fault: string;
}

/** What one product's sources come to for one field. */
interface RowValue {
  finding?: Finding;
  /** Where the finding comes from. */
  source?: Source;
  doubt?: Doubt;
}

/** Names and cells often give one drive of two, which leaves the other standing. */
function isPartOf(part: Finding, whole: Finding): boolean {
  return whole.parts?.some((value) => agree(part, { value })) ?? false;
}

function isOutOfProportion({ proportion }: Field, { value }: Finding, other: Finding | undefined): boolean {
  if (!proportion || !other || value === 0) return false;
  return !within(proportion.range, (value as number) / (other.value as number) ** proportion.power);
}

/** A cell and a name that contradict each other. Neither may win a ranking: a level takes the lower, a number neither. */
function contradiction(field: Field, cell: RowValue, named: Finding, name: Source): RowValue {
  const doubt = {
    source: cell.source!,
    fault: `differs from the name (${formatValue(field.attribute, named.value, 'en')})`,
  };
  if (field.attribute.kind !== 'ordered') return { doubt };
  const lower = field.spellings?.find(([level]) => level === named.value || level === cell.finding!.value);
  return lower?.[0] === named.value ? { finding: named, source: name, doubt } : cell;
}

/** Whether a source can add to the finding that is held. It is quicker to tell than what the source says. */
function mayRefine(field: Field, source: Source, row: number, { finding, source: first }: RowValue): boolean {
  if (finding!.specificity === undefined || source.kind === 'shifted') return false;
  if (source.kind === 'own') return true;
  const text = textAt(source.cells, row);
  const hint = field.refinedBy?.[finding!.specificity];
  if (hint && !matches(hint, text)) return false;
  // A description serves all of a product's variants, so an option knows better.
  return !isInPassing(source) || (first!.cells.origin !== 'option' && matches(field.unmistakable, text));
}

/** A description may also speak of other products, so "Core i5" is made exact only by another Core i5. */
function isSameFamily({ family }: Field, vague: Finding, exact: Finding): boolean {
  const familyOf = ({ detail = '' }: Finding): string | undefined =>
    family && regex(family).exec(detail)?.[0];
  return !familyOf(vague) || familyOf(vague) === familyOf(exact);
}

/** "15.6" says more than "16", which it rounds to. */
const isRounded = ({ value }: Finding, exact: Finding): boolean =>
  Number.isInteger(value) && !Number.isInteger(exact.value) && Math.abs(+value - +exact.value) < 1;

/**
 * The first believable finding counts, unless a later one is more specific or the name contradicts it.
 * `other` is the product's value for the attribute that the field must be in proportion to.
 */
function weighRow(field: Field, sources: Source[], row: number, other: Finding | undefined): RowValue {
  const rowValue: RowValue = { finding: undefined, source: undefined, doubt: undefined };
  for (const source of sources) {
    const held = rowValue.finding;
    const isCheck = field.checkedAgainstName && rowValue.source?.kind === 'own' && source.isName;
    const isRival = source.kind === 'elsewhere' && rowValue.source?.kind === 'elsewhere';
    if (held && !isCheck && !isRival && !mayRefine(field, source, row, rowValue)) continue;

    const written = held && isCheck ? source.asWritten?.(row) : undefined;
    let result = isFinding(written) && agree(held!, written) ? written : source.at(row);
    if (isFinding(result) && isOutOfProportion(field, result, other))
      result = { fault: 'implausible for this product' };
    if (!result) continue;
    if (!isFinding(result)) {
      if (source.kind === 'own') rowValue.doubt ??= { source, fault: result.fault };
    } else if (!held || (result.specificity ?? 0) > (held.specificity ?? 0)) {
      if (held && source.kind === 'own' && rowValue.source!.cells.origin === 'option') continue;
      if (held && (isInPassing(source) || source.onlyRefines) && !isSameFamily(field, held, result)) continue;
      rowValue.finding = result;
      rowValue.source = source;
    } else if (isRival && held.specificity === result.specificity && !agree(held, result)) {
      // One may be the parcel's weight, under a header that is not understood.
      return { doubt: { source, fault: `differs from "${rowValue.source!.cells.title}"` } };
    } else if (isCheck && !agree(held, result) && !isPartOf(result, held)) {
      if (!isPartOf(held, result)) return contradiction(field, rowValue, result, source);
      return {
        finding: result,
        source,
        doubt: { source: rowValue.source!, fault: 'is only part of the total' },
      };
    } else if (isCheck && isRounded(held, result)) {
      return { finding: result, source, doubt: { source: rowValue.source!, fault: 'is rounded' } };
    } else if (!held.detail && result.value === held.value) {
      rowValue.finding = result;
    }
  }
  return rowValue;
}

/** One field's value in every row. It is kept by column, as an object for each row would slow a large file. */
export interface RowValues {
  findings: (Finding | undefined)[];
  /** Per row, where its finding comes from. */
  origins: (Source | undefined)[];
  doubts: Map<number, Doubt>;
}

const BARE_NUMBER = /^\d+\.?$/;
const isBare = (text: string): boolean => BARE_NUMBER.test(text);

export function weighSources(field: Field, sources: Source[], others: RowValues['findings'] = []): RowValues {
  const values: RowValues = { findings: [], origins: [], doubts: new Map() };
  const rowCount = sources[0]?.cells.codes.length ?? 0;
  // In a column that nearly always writes its unit, a bare number is a scrap of some other text, and counts last.
  const [first, ...rest] = sources;
  const writesUnits =
    field.checkedAgainstName && field.units && first?.kind === 'own' && shareOf(first.cells, isBare) < 0.1;
  const scraps = writesUnits ? first.cells.texts.map(isBare) : [];
  const firstLast = [...rest, first!];
  for (let row = 0; row < rowCount; row++) {
    const order = writesUnits && scraps[first!.cells.codes[row]!] ? firstLast : sources;
    const { finding, source, doubt } = weighRow(field, order, row, others[row]);
    if (source) source.isUsed = true;
    values.findings.push(finding);
    values.origins.push(source);
    if (doubt) values.doubts.set(row, doubt);
  }
  return values;
}
