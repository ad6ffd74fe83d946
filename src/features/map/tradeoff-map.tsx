import { useMemo, type ReactElement } from 'react';
import type { Attribute } from '../../catalog/model/types';
import type { Plot } from '../../engine/explain/plot';
import { useSize } from '../../ui/use-size';
import { ProductList } from '../../components/product/product-list';
import { useScales } from '../../components/wording/use-naming';
import { FrontierSlider } from './frontier-slider';
import { Legend } from './legend';
import { Scatter } from './scatter';
import { useSelection } from './use-selection';
import { zoomedIn } from './zoom';

const captionOf = ({ label, style }: Attribute): string =>
  style === 'score' ? `${label} (estimated speed)` : label;

export function TradeoffMap({ whole, isZoomed }: { whole: Plot; isZoomed: boolean }): ReactElement {
  const plot = useMemo(() => (isZoomed ? zoomedIn(whole) : whole), [whole, isZoomed]);
  const scaleOf = useScales();
  const [box, size] = useSize();
  const { point, product, isStale, select } = useSelection(plot);
  const [across, up] = [scaleOf(plot.x), scaleOf(plot.y)];
  const [acrossValue, upValue] = [across, up].map(({ valueOf }) => product && valueOf(product));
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
