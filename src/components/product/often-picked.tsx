import { Users } from 'lucide-react';
import type { ReactElement } from 'react';
import type { Product } from '../../engine/model/screen';
import { useBacking } from './use-backing';

export function BackingNote({ product }: { product: Product }): ReactElement | null {
  const backing = useBacking(product);
  if (!backing) return null;
  return (
    <p className="flex gap-1.5 text-[0.8125rem] leading-snug font-medium text-accent">
      <Users className="mt-0.5 size-3.5 shrink-0" aria-hidden />
      {backing}
    </p>
  );
}
