import type { ReactElement } from 'react';
import { formatValue } from '../../../catalog/model/format';
import type { Product } from '../../../engine/model/screen';
import { useCatalog } from '../../../store/catalog/use-catalog';
import { useScreen } from '../../../store/visit/screen';
import { useAnswer } from '../../../store/visit/use-answer';
import { DialogSection } from '../../../ui/dialog-section';
import { Alternative } from './alternative';

export function PriceStepSections({ product }: { product: Product }): ReactElement | null {
  const { price } = useCatalog();
  const hasNeeds = useScreen().stated.needs.length > 0;
  const { data } = useAnswer({ about: 'priceSteps', product: product.id });
  if (!data || !price) return null;
  const { more, further, less } = data;
  const upgrade = more ?? further;
  const step = formatValue(price, data.step);
  const noUpgrade = further ? 'Nothing better overall. The cheapest real step up is this one.' : undefined;
  const provided = hasNeeds ? ' and keeps to your other needs' : '';
  return (
    <div className="grid gap-x-10 gap-y-8 md:grid-cols-2">
      <DialogSection
        title={`What does ${step} more buy?`}
        note={
          more
            ? `The best for up to ${step} more.`
            : (noUpgrade ?? `Nothing dearer is better overall${provided}.`)
        }
      >
        {upgrade && <Alternative alternative={upgrade} from={product} />}
      </DialogSection>
      <DialogSection
        title={`What does ${step} less cost?`}
        note={less ? `The best for at least ${step} less.` : `Nothing here is that much cheaper${provided}.`}
      >
        {less && <Alternative alternative={less} from={product} />}
      </DialogSection>
    </div>
  );
}
