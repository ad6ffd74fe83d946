import { Check } from 'lucide-react';
import { useState, type ReactElement } from 'react';
import type { Product } from '../../engine/model/screen';
import { Button } from '../../ui/button';
import { Dialog } from '../../ui/dialog';
import { useCatalog } from '../../store/catalog/use-catalog';
import { useScales } from '../../components/wording/use-naming';
import { Picture } from '../../components/product/picture';
import { SpecLine } from '../../components/product/specs';
import { useReactions, type Wish } from '../../components/product/use-reactions';

interface Props {
  product: Product;
  onClose: () => void;
}

/** Critiques any number of attributes in one step. */
export function CritiqueDialog({ product, onClose }: Props): ReactElement {
  const { attributes, noun } = useCatalog();
  const scaleOf = useScales();
  const { wishes, critique } = useReactions(product);
  const [directions, setDirections] = useState<Record<string, Wish['direction'] | undefined>>({});
  const chosen = wishes.filter(({ attribute, direction }) => directions[attribute.key] === direction);

  function toggle(wish: Wish): void {
    setDirections({
      ...directions,
      [wish.attribute.key]: chosen.includes(wish) ? undefined : wish.direction,
    });
  }

  function lookOf(wish: Wish): 'primary' | 'outline' | 'faint' {
    if (chosen.includes(wish)) return 'primary';
    // Few shoppers want "heavier", so it should not compete with "lighter".
    return wish.attribute.better && wish.direction !== wish.attribute.better ? 'faint' : 'outline';
  }

  const submit = (
    <Button look="primary" unavailable={chosen.length === 0} {...critique(chosen)}>
      Find {noun.many}
      {chosen.length > 1 && ` with these ${chosen.length} changes`}
    </Button>
  );

  return (
    <Dialog title="What would you change?" footer={submit} onClose={onClose}>
      <div className="flex items-center gap-4 py-4">
        <Picture product={product} className="h-16 w-22 p-1" />
        <div className="min-w-0">
          <p className="line-clamp-2 font-semibold wrap-anywhere">{product.name}</p>
          <SpecLine product={product} />
        </div>
      </div>
      {attributes.map((attribute) => {
        const { key, label } = attribute;
        const own = wishes.filter((wish) => wish.attribute === attribute);
        if (own.length === 0) return null;
        return (
          <fieldset
            key={key}
            aria-label={label}
            className="min-w-0 flex items-center justify-between gap-x-4 gap-y-1.5 border-t border-line py-2 max-sm:flex-wrap"
          >
            <p className="min-w-0 text-sm font-medium wrap-anywhere">
              <span className="block text-xs font-normal text-muted">{label}</span>
              {scaleOf(key).valueOf(product)}
            </p>
            <div className="grid w-full shrink-0 grid-cols-2 gap-1.5 sm:w-80">
              {own.map((wish) => (
                <Button
                  key={wish.direction}
                  size="small"
                  look={lookOf(wish)}
                  icon={chosen.includes(wish) ? Check : undefined}
                  aria-pressed={chosen.includes(wish)}
                  onClick={() => toggle(wish)}
                >
                  {wish.label}
                </Button>
              ))}
            </div>
          </fieldset>
        );
      })}
    </Dialog>
  );
}
