import type { ReactElement, ReactNode } from 'react';
import { Picture } from '../../../components/product/picture';
import { ProductName } from '../../../components/product/product-name';
import { Price, SpecLine } from '../../../components/product/specs';
import type { Product } from '../../../engine/model/screen';

/** A product that is mentioned in passing. `children` go under its price. */
export function ProductBrief({
  product,
  children,
}: {
  product: Product;
  children?: ReactNode;
}): ReactElement {
  return (
    <div className="flex min-w-0 flex-1 items-center gap-3">
      <Picture product={product} className="h-12 w-16 p-0.5 max-sm:hidden" />
      <div className="min-w-0 flex-1 text-sm leading-snug font-semibold">
        <ProductName product={product} className="line-clamp-2" />
        <SpecLine product={product} className="line-clamp-2 font-normal" />
      </div>
      <div className="shrink-0 text-right">
        <Price product={product} className="text-sm *:block" />
        {children}
      </div>
    </div>
  );
}
