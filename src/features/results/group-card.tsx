import { useId, type ReactElement } from 'react';
import { GroupTitle } from '../../components/product/group-title';
import { ProductList } from '../../components/product/product-list';
import type { Group } from '../../engine/model/screen';
import { useOverlay } from '../../store/overlay';
import { useVisit } from '../../store/visit/use-visit';
import { Button } from '../../ui/button';

export function TakeTradeoff({ index }: { index: number }): ReactElement {
  const { reaction } = useVisit();
  return (
    <Button look="soft" className="shrink-0" {...reaction([{ do: 'accept', category: index }])}>
      Take this tradeoff
    </Button>
  );
}

export function GroupCard({ group, index }: { group: Group; index: number }): ReactElement {
  const titleId = useId();
  const { open } = useOverlay();
  const { parts, products, shown } = group;

  return (
    <section aria-labelledby={titleId} className="card px-4 pt-5 sm:px-6">
      <div className="mb-4 flex flex-col justify-between gap-x-8 gap-y-3 sm:flex-row sm:items-start">
        <h2
          id={titleId}
          className="text-lg leading-snug tracking-tight text-pretty sm:pt-1 sm:text-[1.375rem]"
        >
          <GroupTitle parts={parts} />
        </h2>
        <TakeTradeoff index={index} />
      </div>
      <ProductList group={group} products={products.slice(0, shown)} />
      {products.length > shown && (
        <div className="flex justify-center border-t border-line py-1.5">
          <Button
            look="link"
            size="small"
            aria-haspopup="dialog"
            onClick={() => open('group', { index: String(index) })}
          >
            Show all {products.length}
          </Button>
        </div>
      )}
    </section>
  );
}
