import { ExternalLink } from 'lucide-react';
import type { ReactElement } from 'react';
import type { Product } from '../../engine/model/screen';

export function ShopLink({ product }: { product: Product }): ReactElement | null {
  const { link } = product;
  if (!link) return null;
  return (
    <a
      href={link}
      target="_blank"
      rel="noreferrer"
      className="inline-flex min-h-10 w-fit items-center gap-2 rounded-full bg-tint px-4 text-sm font-semibold text-accent ring-1 ring-accent/25 transition ring-inset hover:ring-accent"
    >
      View in the shop <span className="sr-only">(opens a new tab)</span>
      <ExternalLink className="size-4" aria-hidden />
    </a>
  );
}
