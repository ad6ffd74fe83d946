import { useState, type ReactElement } from 'react';
import { Answered } from '../../components/answered';
import { ActionBar } from '../../components/product/action-bar';
import { useWhyQuestion } from '../../components/product/why-button';
import type { Configurations } from '../../engine/explain/configurations';
import { useLayers, type ProductView } from '../../store/overlay';
import { useAnswer } from '../../store/visit/use-answer';
import { Dialog } from '../../ui/dialog';
import { useIsWide } from '../../ui/use-is-wide';
import { Details } from './details';
import { Why } from './why/why';

function Views({ configurations }: { configurations: Configurations }): ReactElement {
  const { product } = configurations;
  // Not a step of its own: Back closes the product, whichever side was last looked at.
  const [view, setView] = useState(useLayers().view);
  const tab = (own: ProductView, label: string): ReactElement => (
    <button
      type="button"
      aria-pressed={view === own}
      onClick={() => setView(own)}
      className="-mb-px border-b-2 border-transparent px-2 py-3 text-sm font-semibold text-muted -outline-offset-2 hover:text-ink aria-pressed:border-accent aria-pressed:text-ink"
    >
      {label}
    </button>
  );
  return (
    <>
      <div className="-mx-2 flex gap-2 border-b border-line">
        {tab('details', 'Details')}
        {tab('why', useWhyQuestion(product))}
      </div>
      {view === 'why' ? <Why product={product} /> : <Details {...configurations} />}
    </>
  );
}

export function ProductDialog(): ReactElement {
  const { product: id = '', closeProduct } = useLayers();
  const answer = useAnswer({ about: 'configurations', product: id });
  const product = answer.data?.product;
  const isWide = useIsWide();
  return (
    <Dialog
      wide
      title={<span className="line-clamp-2 wrap-anywhere">{product?.name ?? 'Details'}</span>}
      footer={product && <ActionBar product={product} compact={!isWide} />}
      onClose={closeProduct}
    >
      <div className="min-h-[75dvh]">
        <Answered answer={answer}>{(configurations) => <Views configurations={configurations} />}</Answered>
      </div>
    </Dialog>
  );
}
