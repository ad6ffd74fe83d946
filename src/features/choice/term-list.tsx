import type { ReactElement } from 'react';
import type { Product, Term } from '../../engine/model/screen';
import { Mark } from '../../ui/mark';
import { TermNote } from '../../components/product/term-note';
import { VERDICT_OF } from '../../components/wording/terms';
import { useScales } from '../../components/wording/use-naming';

interface Props {
  title: string;
  product: Product;
  terms: Term[];
  /** What to say when there are no terms. */
  empty: string;
}

/** One side of the closing balance. */
export function Ledger({ title, product, terms, empty }: Props): ReactElement {
  const scaleOf = useScales();
  return (
    <section aria-label={title} className="card p-5 pb-2 sm:px-6">
      <h2 className="mb-3 text-lg font-semibold tracking-tight">{title}</h2>
      {terms.length === 0 && <p className="border-t border-line py-3 text-sm text-muted">{empty}</p>}
      {terms.map((term) => {
        const { attribute, valueOf, name } = scaleOf(term.attribute);
        return (
          <div key={term.attribute} className="flex gap-3 border-t border-line py-3 text-sm">
            <Mark verdict={VERDICT_OF[term.kind]} className="mt-0.5 text-base" />
            <p className="flex-1 font-medium">
              {attribute.label}
              {term.reference !== undefined && (
                <span className="block text-xs font-normal text-muted">
                  Typical match: {name(term.reference)}
                </span>
              )}
            </p>
            <div className="max-w-1/2 text-right">
              <p className="font-medium">{valueOf(product)}</p>
              <TermNote
                term={term}
                product={product}
                isNamesake={term.reference !== undefined && name(term.reference) === valueOf(product)}
              />
            </div>
          </div>
        );
      })}
    </section>
  );
}
