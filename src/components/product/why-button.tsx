import { Scale } from 'lucide-react';
import type { ReactElement } from 'react';
import type { Product } from '../../engine/model/screen';
import { useLayers } from '../../store/overlay';
import { Button } from '../../ui/button';
import { useWhyQuestion } from './use-why-question';

export function WhyButton({ product, className }: { product: Product; className?: string }): ReactElement {
  const { openProduct } = useLayers();
  return (
    <Button
      look="link"
      size="small"
      icon={Scale}
      aria-haspopup="dialog"
      className={className}
      onClick={() => openProduct(product.id, 'why')}
    >
      {useWhyQuestion(product)}
    </Button>
  );
}
