import type { ReactElement } from 'react';
import { useCatalog } from '../store/catalog/use-catalog';
import { useScreen } from '../store/visit/screen';

interface Props {
  shown: boolean;
  onChange: (shown: boolean) => void;
}

/** Offered only when there can be both matches and near misses. */
export function NearMisses({ shown, onChange }: Props): ReactElement | null {
  const { size } = useCatalog();
  const { exactMatches, stated } = useScreen();
  const canMiss = stated.needs.some(({ must, noneOf }) => !must && !noneOf);
  if (!canMiss || exactMatches === 0 || exactMatches === size) return null;
  return (
    <label className="flex min-h-6 items-center gap-2 text-sm">
      <input type="checkbox" checked={shown} onChange={({ target }) => onChange(target.checked)} />
      Include near misses
    </label>
  );
}
