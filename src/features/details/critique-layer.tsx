import type { ReactElement } from 'react';
import { useLayers } from '../../store/overlay';
import { useAnswer } from '../../store/visit/use-answer';
import { CritiqueDialog } from './critique-dialog';

export function CritiqueLayer(): ReactElement | undefined {
  const { critiqued = '', closeCritique } = useLayers();
  const product = useAnswer({ about: 'products', products: [critiqued] }).data?.[0];
  return product && <CritiqueDialog product={product} onClose={closeCritique} />;
}
