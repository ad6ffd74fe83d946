import type { ReactElement } from 'react';
import type { Need, Product } from '../../engine/model/screen';
import { VerdictText } from '../../ui/verdict';
import { useFormatters } from '../wording/use-formatters';
import { describeNeedFit } from './need-fit';

export function NeedMarks({ product, needs }: { product: Product; needs: Need[] }): ReactElement | null {
  const formatterOf = useFormatters();
  if (needs.length === 0) return null;
  const missed = ({ attribute }: Need): number => Number(product.missed.includes(attribute));
  const missedFirst = needs.toSorted((a, b) => missed(b) - missed(a));
  return (
    <ul
      aria-label="Against your needs"
      className="flex flex-wrap gap-x-4 gap-y-1 text-[0.8125rem] font-medium"
    >
      {missedFirst.map((need) => {
        const { verdict, full } = describeNeedFit(formatterOf(need.attribute), need, product);
        return (
          <li key={need.attribute} className="flex">
            <VerdictText verdict={verdict}>{full}</VerdictText>
          </li>
        );
      })}
    </ul>
  );
}
