import { useMemo, useState, type ReactElement } from 'react';
import type { Attribute } from '../../catalog/model/types';
import { ProductList } from '../../components/product/product-list';
import { useFormatters } from '../../components/wording/use-formatters';
import type { Plot } from '../../engine/explain/plot';
import type { Product } from '../../engine/model/screen';
import { useAnswer } from '../../store/visit/use-answer';
import { useSize } from '../../ui/use-size';
import { FrontierSlider } from './frontier-slider';
import { Legend } from './legend';
import { Scatter } from './scatter';
import { zoomedIn } from './zoom';

interface Selection {
  point: number;
  product: Product | undefined;
  /** The product follows the point a moment later. */
  isStale: boolean;
  select: (point: number) => void;
}

/** The selected product stays selected when the axes change. At first it is the best-ranked one. */
function useSelection({ products }: Plot): Selection {
  const [chosen, setChosen] = useState(-1);
  const point = Math.max(products.indexOf(chosen), 0);
  const { data, isPlaceholderData } = useAnswer(
    { about: 'productsAt', indices: [products[point]!] },
    { keepPrevious: true },
  );
  return {
    point,
    product: data?.[0],
    isStale: !data || isPlaceholderData,
    select: (next) => setChosen(products[next] ?? -1),
  };
}

const captionOf = ({ label, style }: Attribute): string =>
  style === 'score' ? `${label} (estimated speed)` : label;

export function TradeoffMap({ whole, isZoomed }: { whole: Plot; isZoomed: boolean }): ReactElement {
  const plot = useMemo(() => (isZoomed ? zoomedIn(whole) : whole), [whole, isZoomed]);
  const formatterOf = useFormatters();
  const [box, size] = useSize();
  const { point, product, isStale, select } = useSelection(plot);
  const [across, up] = [formatterOf(plot.x), formatterOf(plot.y)];
  const [acrossValue, upValue] = [across, up].map(({ textOf }) => product && textOf(product));
  return (
    <div className="grid gap-x-6 gap-y-3 pb-3 lg:grid-cols-[minmax(0,1fr)_15rem]">
      <div className="min-w-0">
        <figure
          aria-label={`${up.attribute.label} against ${across.attribute.noun}`}
          className="text-xs text-muted"
        >
          <p className="pb-1.5">
            {captionOf(up.attribute)}: <span className="font-semibold text-ink">{upValue}</span>
          </p>
          <div
            ref={box}
            className="relative h-[max(14rem,36dvh)] select-none lg:h-[max(16rem,90dvh-21.5rem)]"
          >
            {size && <Scatter plot={plot} size={size} selected={point} onSelect={select} />}
          </div>
          <p className="text-right">
            {captionOf(across.attribute)}: <span className="font-semibold text-ink">{acrossValue}</span>
          </p>
        </figure>
        {plot.frontier.length > 0 && (
          <FrontierSlider
            frontier={plot.frontier}
            selected={point}
            description={isStale ? undefined : `${product?.name}, ${acrossValue}, ${upValue}`}
            onSelect={select}
          />
        )}
      </div>
      <section aria-label="Selected on the map" className="min-h-26 lg:col-span-2 lg:row-start-2">
        {product && <ProductList products={[product]} withWhy />}
      </section>
      <Legend plot={whole} />
    </div>
  );
}
