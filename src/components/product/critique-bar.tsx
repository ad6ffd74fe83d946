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
  const { quickOptions, critique } = useReactions(product);
  const { openCritique } = useLayers();
  const look = compact ? 'faint' : 'outline';
  return (
    <>
      {(compact ? quickOptions.slice(0, QUICK_IN_A_ROW) : quickOptions).map((option, index) => (
        <Button
          key={option.attribute.key}
          look={look}
          size="small"
          className={clsx(compact && index > 0 && '@max-md:hidden')}
          {...critique([option])}
        >
          {option.label}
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
