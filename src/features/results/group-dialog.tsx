import type { ReactElement } from 'react';
import { GroupTitle } from '../../components/product/group-title';
import { ProductList } from '../../components/product/product-list';
import { useOverlay } from '../../store/overlay';
import { useScreen } from '../../store/visit/screen';
import { Dialog } from '../../ui/dialog';
import { TakeTradeoff } from './group-card';

/** Every product of one group. */
export function GroupDialog(): ReactElement | null {
  const { overlay, close } = useOverlay();
  const index = Number(overlay?.params.index);
  const group = useScreen().groups[index];
  if (!group) return null;
  return (
    <Dialog
      wide
      title={<GroupTitle parts={group.parts} />}
      footer={<TakeTradeoff index={index} />}
      onClose={close}
    >
      <div className="pt-4">
        <ProductList group={group} products={group.products} />
      </div>
    </Dialog>
  );
}
