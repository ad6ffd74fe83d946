import type { Product } from '../../engine/model/screen';
import { useScreen } from '../../store/visit/screen';

export function useWhyQuestion(product: Product): string {
  return useScreen().top?.id === product.id ? 'Why this one?' : 'Why not this one?';
}
