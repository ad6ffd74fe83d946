import { formatValue } from '../../../model/format';
import { matches } from '../../../model/pattern';
import { within } from '../../../model/range';
import type { Field } from '../../profile/field';
import { agree, type Finding, isFinding } from '../../profile/finding';
import { textAt } from '../../table/cells';
import type { Source } from './source';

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

/**
 * The first believable finding counts, unless a later one is more specific or the name contradicts it.
 * `other` is the product's value for the attribute that the field must be in proportion to.
 */
function weighRow(field: Field, sources: Source[], row: number, other: Finding | undefined): RowValue {
  const rowValue: RowValue = { finding: undefined, source: undefined, doubt: undefined };
  for (const source of sources) {
    const held = rowValue.finding;
    const isCheck = field.checkedAgainstName && rowValue.source?.kind === 'own' && source.isName;
    const isLastResort = source.kind === 'shifted' || source.kind === 'described';
    if (held && (isLastResort || (held.specificity === undefined && !isCheck))) continue;

    const hint = source.kind === 'mention' && field.refinedBy?.[held?.specificity ?? 0];
    if (hint && !matches(hint, textAt(source.cells, row))) continue;

    const written = held && isCheck ? source.asWritten?.(row) : undefined;
    let result = isFinding(written) && agree(held!, written) ? written : source.at(row);
    if (isFinding(result) && isOutOfProportion(field, result, other))
      result = { fault: 'implausible for this product' };
    if (!result) continue;
    if (!isFinding(result)) {
      if (source.kind === 'own') rowValue.doubt ??= { source, fault: result.fault };
    } else if (!held || (result.specificity ?? 0) > (held.specificity ?? 0)) {
      if (held && source.kind === 'own' && rowValue.source!.cells.origin === 'option') continue;
      rowValue.finding = result;
      rowValue.source = source;
    } else if (isCheck && !agree(held, result) && !isPartOf(result, held)) {
      if (!isPartOf(held, result)) return contradiction(field, rowValue, result, source);
      return {
        finding: result,
        source,
        doubt: { source: rowValue.source!, fault: 'is only part of the total' },
      };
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

export function weighSources(field: Field, sources: Source[], others: RowValues['findings'] = []): RowValues {
  const values: RowValues = { findings: [], origins: [], doubts: new Map() };
  const rowCount = sources[0]?.cells.codes.length ?? 0;
  for (let row = 0; row < rowCount; row++) {
    const { finding, source, doubt } = weighRow(field, sources, row, others[row]);
    values.findings.push(finding);
    values.origins.push(source);
    if (doubt) values.doubts.set(row, doubt);
  }
  return values;
}
