import clsx from 'clsx';
import type { ReactElement } from 'react';
import { formatDifference } from '../../catalog/model/format';
import type { Attribute } from '../../catalog/model/types';
import type { Product, Term } from '../../engine/model/screen';
import { needOn } from '../../engine/model/statements';
import { useScreen } from '../../store/visit/screen';
import { colourOf, VerdictText } from '../../ui/verdict';
import { isAboutNeed, VERDICT_OF } from '../wording/terms';
import { useFormatters } from '../wording/use-formatters';
import { describeNeedFit } from './need-fit';

function describeDifference(attribute: Attribute, value: number, reference: number): string {
  const difference = formatDifference(attribute, value, reference);
  if (attribute.unit === 'px') return `${difference} ${difference.endsWith('×') ? 'the ' : ''}pixels`;
  if (attribute.style !== 'score') return difference;
  // A score is an estimate of speed, and should not read as a measurement.
  if (difference.endsWith('×')) return `about ${difference} as fast`;
  return `about ${difference.slice(1)} ${value > reference ? 'faster' : 'slower'}`;
}

interface Props {
  term: Term;
  product: Product;
  /** Whether its part has the reference's name, as built-in graphics do that go with another processor. */
  hasSameName?: boolean;
}

/** What a term says of one product: its difference from the reference, or how it stands against the need. */
export function TermNote({ term, product, hasSameName }: Props): ReactElement | null {
  const formatter = useFormatters()(term.attribute);
  const need = needOn(useScreen().stated, term.attribute);
  const value = product.values[term.attribute];

  if (typeof value === 'number' && typeof term.reference === 'number') {
    return (
      <p className={clsx('text-xs font-medium tabular-nums', colourOf(VERDICT_OF[term.kind]))}>
        {describeDifference(formatter.attribute, value, term.reference)}
        {product.rough?.includes(term.attribute) && ' (rough estimate)'}
        {hasSameName && ' in this version'}
      </p>
    );
  }
  if (!need || !isAboutNeed(term)) return null;
  const { verdict, short } = describeNeedFit(formatter, need, product);
  return (
    <p className="text-xs font-medium tabular-nums">
      <VerdictText verdict={verdict}>{short}</VerdictText>
    </p>
  );
}
