import clsx from 'clsx';
import { SlidersHorizontal } from 'lucide-react';
import type { ReactElement } from 'react';
import type { Product } from '../../engine/model/screen';
import { useLayers } from '../../store/overlay';
import { Button } from '../../ui/button';
import { useReactions } from './use-reactions';

const QUICK_IN_A_ROW = 2;

/** One-click critiques, and the way to all the others. A compact bar suits a row in a list. */
export function CritiqueBar({ product, compact }: { product: Product; compact?: boolean }): ReactElement {
  const { quickWishes, critique } = useReactions(product);
  const { openCritique } = useLayers();
  const look = compact ? 'faint' : 'outline';
  return (
    <>
      {(compact ? quickWishes.slice(0, QUICK_IN_A_ROW) : quickWishes).map((wish, index) => (
        <Button
          key={wish.attribute.key}
          look={look}
          size="small"
          className={clsx(compact && index > 0 && '@max-md:hidden')}
          {...critique([wish])}
        >
          {wish.label}
        </Button>
      ))}
      <Button
        look={look}
        size="small"
        icon={SlidersHorizontal}
        aria-haspopup="dialog"
        onClick={() => openCritique(product.id)}
      >
        Change…
      </Button>
    </>
  );
}
