import type { ReactElement } from 'react';
import type { Product, Term } from '../../../engine/model/screen';
import { Marked } from '../../../ui/mark';
import { TermNote } from '../../../components/product/term-note';
import { isGain, isLoss, VERDICT_OF } from '../../../components/wording/terms';
import { useScales } from '../../../components/wording/use-naming';

interface Props {
  product: Product;
  from: Product;
  terms: Term[];
}

/** What a product gains on another and what it gives up, with both values. */
export function Differences({ product, from, terms }: Props): ReactElement {
  const scaleOf = useScales();
  const sides = Object.entries({
    Gains: terms.filter(isGain),
    'Gives up': terms.filter(isLoss),
    Differs: terms.filter((term) => !isGain(term) && !isLoss(term)),
  }).filter(([side, own]) => own.length > 0 || side === 'Gives up');
  return (
    <dl className="mt-3 text-[0.8125rem] leading-snug">
      {sides.map(([side, own]) => (
        <div
          key={side}
          className="grid gap-x-2 gap-y-1.5 border-t border-line py-2.5 sm:grid-cols-[4rem_minmax(0,1fr)]"
        >
          <dt className="text-muted">{side}</dt>
          {own.length === 0 && <dd>Nothing noticeable, on the specs that both list.</dd>}
          {own.map((term) => {
            const { attribute, valueOf } = scaleOf(term.attribute);
            return (
              <dd key={term.attribute} className="flex items-baseline justify-between gap-3 sm:col-start-2">
                <Marked verdict={VERDICT_OF[term.kind]}>
                  <span className="wrap-anywhere text-muted">
                    {attribute.label} <span className="font-medium text-ink">{valueOf(product)}</span> vs{' '}
                    {valueOf(from)}
                  </span>
                </Marked>
                <div className="max-w-20 shrink-0 lg:max-w-none text-right">
                  <TermNote term={term} product={product} isNamesake={valueOf(from) === valueOf(product)} />
                </div>
              </dd>
            );
          })}
        </div>
      ))}
    </dl>
  );
}
