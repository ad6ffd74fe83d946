import type { ReactElement } from 'react';
import type { Need, Product } from '../../engine/model/screen';
import { Marked } from '../../ui/mark';
import { useScales } from '../wording/use-naming';
import { checkNeed } from './need-check';

export function NeedMarks({ product, needs }: { product: Product; needs: Need[] }): ReactElement | null {
  const scaleOf = useScales();
  if (needs.length === 0) return null;
  const missed = ({ attribute }: Need): number => Number(product.missed.includes(attribute));
  const missedFirst = needs.toSorted((a, b) => missed(b) - missed(a));
  return (
    <ul
      aria-label="Against your needs"
      className="flex flex-wrap gap-x-4 gap-y-1 text-[0.8125rem] font-medium"
    >
      {missedFirst.map((need) => {
        const { verdict, full } = checkNeed(scaleOf(need.attribute), need, product);
        return (
          <li key={need.attribute} className="flex">
            <Marked verdict={verdict}>{full}</Marked>
          </li>
        );
      })}
    </ul>
  );
}
