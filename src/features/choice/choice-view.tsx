import { ArrowLeft, Heart } from 'lucide-react';
import type { ReactElement, ReactNode } from 'react';
import { NeedMarks } from '../../components/product/need-marks';
import { Picture } from '../../components/product/picture';
import { hasLongName } from '../../components/product/product-name';
import { ShopLink } from '../../components/product/shop-link';
import { Price, SpecLine, SpecSheet } from '../../components/product/specs';
import { TermNote } from '../../components/product/term-note';
import { isAboutNeed, VERDICT_OF } from '../../components/wording/terms';
import { useFormatters } from '../../components/wording/use-formatters';
import type { Choice, Product, Term } from '../../engine/model/screen';
import { isGain, isLoss } from '../../engine/model/terms';
import { useScreen } from '../../store/visit/screen';
import { useSaved } from '../../store/visit/use-saved';
import { useVisit } from '../../store/visit/use-visit';
import { Button } from '../../ui/button';
import { VerdictIcon } from '../../ui/verdict';

interface TermListProps {
  title: string;
  product: Product;
  terms: Term[];
  /** What to say when there are no terms. */
  empty: string;
}

/** The gains of the chosen product, or what it gives up. */
function TermList({ title, product, terms, empty }: TermListProps): ReactElement {
  const formatterOf = useFormatters();
  return (
    <section aria-label={title} className="card p-5 pb-2 sm:px-6">
      <h2 className="mb-3 text-lg font-semibold tracking-tight">{title}</h2>
      {terms.length === 0 && <p className="border-t border-line py-3 text-sm text-muted">{empty}</p>}
      {terms.map((term) => {
        const { attribute, textOf, name } = formatterOf(term.attribute);
        return (
          <div key={term.attribute} className="flex gap-3 border-t border-line py-3 text-sm">
            <VerdictIcon verdict={VERDICT_OF[term.kind]} className="mt-0.5 text-base" />
            <p className="flex-1 font-medium">
              {attribute.label}
              {term.reference !== undefined && (
                <span className="block text-xs font-normal text-muted">
                  Typical match: {name(term.reference)}
                </span>
              )}
            </p>
            <div className="max-w-1/2 text-right">
              <p className="font-medium">{textOf(product)}</p>
              <TermNote
                term={term}
                product={product}
                hasSameName={term.reference !== undefined && name(term.reference) === textOf(product)}
              />
            </div>
          </div>
        );
      })}
    </section>
  );
}

/** `prompt` goes under the chosen product. */
export function ChoiceView({
  choice: { product, terms },
  prompt,
}: {
  choice: Choice;
  prompt: ReactNode;
}): ReactElement {
  const { undo } = useVisit();
  const { needs } = useScreen().stated;
  const { saved, toggle } = useSaved();
  const isSaved = saved.includes(product.id);
  const differences = terms.filter((term) => !isAboutNeed(term));
  return (
    <div className="flex animate-arrive flex-col gap-5">
      <Button look="quiet" size="small" icon={ArrowLeft} className="-mb-2 -ml-2.5 self-start" onClick={undo}>
        Keep looking
      </Button>
      <div className="grid items-center gap-x-8 gap-y-5 card p-5 sm:grid-cols-2 sm:p-6">
        <Picture product={product} className="h-48 p-5 sm:h-68" />
        <div className="flex min-w-0 flex-col gap-2">
          <p className="eyebrow text-accent">Your choice</p>
          <h1
            tabIndex={-1}
            className={`leading-tight font-semibold tracking-tight wrap-anywhere ${hasLongName(product) ? 'text-xl' : 'text-2xl md:text-3xl'}`}
          >
            {product.name}
          </h1>
          <SpecLine product={product} />
          <Price product={product} className="my-2 text-3xl" />
          <NeedMarks product={product} needs={needs} />
          <div className="mt-2 flex flex-wrap items-center gap-2">
            <ShopLink product={product} />
            <Button
              icon={Heart}
              aria-live="polite"
              className={isSaved ? 'text-accent [&>svg]:fill-current' : undefined}
              onClick={() => toggle(product.id)}
            >
              {isSaved ? 'Saved' : 'Save'}
            </Button>
          </div>
        </div>
      </div>
      {prompt}
      <div className="grid items-start gap-5 sm:grid-cols-2">
        <TermList
          title="What you gain"
          product={product}
          terms={differences.filter(isGain)}
          empty="Nothing stands out from a typical match."
        />
        <TermList
          title="What you give up"
          product={product}
          terms={differences.filter(isLoss)}
          empty="Nothing noticeable against a typical match, on the specs that are listed."
        />
      </div>
      <section aria-label="Full specs" className="card p-5 sm:p-6">
        <h2 className="mb-4 text-lg font-semibold tracking-tight">Full specs</h2>
        <SpecSheet product={product} full />
      </section>
    </div>
  );
}
