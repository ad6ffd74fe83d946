import type { ReactElement } from 'react';
import { Button } from '../../ui/button';
import { useCatalog } from '../../store/catalog/use-catalog';
import { Price } from '../../components/product/specs';
import { useSaved } from '../../store/visit/use-saved';
import { MOST_COMPARED, type Comparing } from './use-comparison';
import { noLongerSoldSentence } from '../../store/history/arrival-notices';
import { storedReferences } from '../../store/visit/products-in';

/** Chooses which to compare when more are saved than fit, and owns up to those that have left the catalog. */
export function SavedPicker({ saved, gone, compared, toggle }: Comparing): ReactElement {
  const { counted, source } = useCatalog();
  const names = storedReferences(source.key, gone).flatMap(({ goneAs }) => goneAs ?? []);
  const { toggle: forget } = useSaved();
  return (
    <>
      {gone.length > 0 && (
        <p className="flex flex-wrap items-center gap-x-2 pt-3 text-sm text-muted">
          {names.length === gone.length
            ? `${noLongerSoldSentence(names)}.`
            : `This catalog no longer has ${counted(gone.length)} that you saved.`}
          <Button look="link" size="small" onClick={() => gone.forEach((id) => forget(id))}>
            Forget {gone.length > 1 ? 'them' : 'it'}
          </Button>
        </p>
      )}
      {saved.length > MOST_COMPARED && (
        <fieldset className="mt-3 min-w-0 shrink-0 border-b border-line">
          <legend className="text-xs text-muted">Compare up to four of your {saved.length}</legend>
          <div className="flex gap-1.5 overflow-x-auto py-2">
            {saved.map((product) => (
              <div
                key={product.id}
                className="flex shrink-0 items-center gap-2 rounded-full pr-3 text-[0.8125rem] ring-1 ring-edge ring-inset has-checked:bg-tint"
              >
                <label className="flex min-h-8 cursor-pointer items-center gap-2 pl-3">
                  <input
                    type="checkbox"
                    checked={compared.includes(product.id)}
                    onChange={() => toggle(product.id)}
                  />
                  <span title={product.name} className="max-w-40 truncate">
                    {product.name}
                  </span>
                </label>
                <Price product={product} className="" />
              </div>
            ))}
          </div>
        </fieldset>
      )}
    </>
  );
}
