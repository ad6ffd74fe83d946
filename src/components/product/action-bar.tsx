import { ArrowRight } from 'lucide-react';
import type { ReactElement } from 'react';
import type { Product } from '../../engine/model/screen';
import { Button } from '../../ui/button';
import { CritiqueBar } from './critique-bar';
import { SaveButton } from './save-button';
import { useReactions } from './use-reactions';

/** Everything that can be done with a product that has the stage to itself. */
export function ActionBar({ product, compact }: { product: Product; compact?: boolean }): ReactElement {
  const { pick, choose } = useReactions(product);
  return (
    <div className="@container flex w-full flex-wrap items-center justify-between gap-x-3 gap-y-2">
      <fieldset aria-label="Like this, but" className="flex min-w-0 flex-wrap items-center gap-1.5">
        <span className="mr-1 text-sm text-muted">Like this, but</span>
        <CritiqueBar product={product} compact={compact} />
      </fieldset>
      <div className="flex grow items-center justify-end gap-1 @lg:gap-2">
        <SaveButton product={product} />
        <Button look="link" {...pick}>
          More like this
        </Button>
        <Button look="primary" className="@max-lg:grow" {...choose}>
          Choose <ArrowRight className="size-4" aria-hidden />
        </Button>
      </div>
    </div>
  );
}
