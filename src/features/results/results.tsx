import type { ReactElement, ReactNode } from 'react';
import { Explore } from '../../components/explore';
import { ProductList } from '../../components/product/product-list';
import { useScreen } from '../../store/visit/screen';
import { FromStage, IN_VIEW, WHOLE } from '../../ui/stages';
import { GroupCard } from './group-card';
import { TopProduct } from './top-product';

/** `prompt` goes between the top product and the groups. */
export function Results({ prompt }: { prompt: ReactNode }): ReactElement {
  const { top, groups, others } = useScreen();
  return (
    <>
      {top && <TopProduct product={top} />}
      {prompt}
      {groups.map((group, index) => (
        <FromStage key={group.title} stage={index === 0 ? IN_VIEW : WHOLE}>
          <GroupCard group={group} index={index} />
        </FromStage>
      ))}
      <FromStage stage={groups.length > 0 ? WHOLE : IN_VIEW}>
        {others.length > 0 && (
          <section aria-label="Also worth a look" className="rounded-2xl border border-line px-4 sm:px-6">
            <h2 className="py-4 font-semibold tracking-tight">Also worth a look</h2>
            <ProductList products={others} />
          </section>
        )}
        {top && (
          <div className="flex flex-wrap justify-center gap-2">
            <Explore />
          </div>
        )}
      </FromStage>
    </>
  );
}
