import type { Attribute } from '../catalog/model/types';
import { useCatalog } from '../store/catalog/use-catalog';

/** The attributes that can be an axis of the map. None if there are not two. */
export function useMappable(): Attribute[] {
  const numbers = useCatalog().attributes.filter(({ kind }) => kind === 'number');
  return numbers.length < 2 ? [] : numbers;
}
