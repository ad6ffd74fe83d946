import clsx from 'clsx';
import { useState, type ReactElement } from 'react';
import type { Product } from '../../engine/model/screen';
import { LaptopDrawing } from './laptop-drawing';
import { Monogram } from './monogram';
import { likenessOf, useSellsLaptops } from './headline';

/** The shop's photo, over a drawing that shows until it has loaded, and stays if it never does. */
export function Picture({ product, className }: { product: Product; className: string }): ReactElement {
  const { image } = product;
  const [loaded, setLoaded] = useState<string>();
  const likeness = likenessOf(product);
  return (
    <div className={clsx('relative flex shrink-0 items-center justify-center rounded-xl bg-well', className)}>
      {useSellsLaptops() ? (
        <LaptopDrawing {...likeness} className="max-h-full w-full" />
      ) : (
        <Monogram name={product.name} hue={likeness.hue} className="max-h-full w-full" />
      )}
      {image && (
        <img
          loading="lazy"
          decoding="async"
          referrerPolicy="no-referrer"
          src={image}
          alt=""
          onLoad={() => setLoaded(image)}
          className={clsx(
            // Shops shoot on white, whatever the theme.
            'absolute inset-0 size-full rounded-xl border border-line bg-[#fff] object-contain p-1',
            loaded !== image && 'opacity-0',
          )}
        />
      )}
    </div>
  );
}
