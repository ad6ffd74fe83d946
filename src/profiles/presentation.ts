import { LAPTOP_PRESENTATION } from './laptop/presentation';

export type Presentation = typeof LAPTOP_PRESENTATION;

/**
 * How the page shows a kind of goods. Undefined where it goes by the catalog's attributes alone. Pictures and specs
 * pass the catalog's noun, so that they also suit laptops that were read as other goods.
 */
export function presentationOf(kind: string): Presentation | undefined {
  return kind === 'laptop' ? LAPTOP_PRESENTATION : undefined;
}
