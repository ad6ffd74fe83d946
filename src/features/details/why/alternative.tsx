import type { ReactElement } from 'react';
import { NeedMarks } from '../../../components/product/need-marks';
import type { Contrast } from '../../../engine/explain/contrast';
import type { Product } from '../../../engine/model/screen';
import { useScreen } from '../../../store/visit/screen';
import { Differences } from './differences';
import { ProductBrief } from './product-brief';

/** An alternative, with how it differs from the product being explained. */
export function Alternative({
  alternative: { product, terms },
  from,
}: {
  alternative: Contrast;
  from: Product;
}): ReactElement {
  const missed = useScreen().stated.needs.filter(({ attribute }) => product.missed.includes(attribute));
  return (
    <>
      <div className="flex flex-col gap-2">
        <ProductBrief product={product} />
        <NeedMarks product={product} needs={missed} />
      </div>
      <Differences product={product} from={from} terms={terms} />
    </>
  );
}
