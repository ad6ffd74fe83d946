import type { Catalog } from '../../catalog/model/types';

/** Each line of processors, with the part of a name that gives its generation. */
const GENERATIONS = Object.entries({
  apple: /^Apple M(\d+)/,
  ultra: /^Core (?:Ultra )?\d (\d)\d\d/,
  core: /^Core [im]\d(?:-|, )(1\d|\d)/,
  ryzenAi: /^Ryzen AI \D*\d\D+(\d)\d\d/,
  ryzen: /^Ryzen \d\D+(\d)\d{3}/,
  snapdragon: /^Snapdragon (X\d?)/,
});

/**
 * A model keeps its name for years, and its processor tells the years apart. They stay one model, so that they
 * do not fill a screen between them. Undefined where the product does not say.
 */
export function generationOf({ columns }: Catalog, product: number): string | undefined {
  const processor = columns.find(({ attribute }) => attribute.key === 'cpu')?.details?.[product] ?? '';
  for (const [line, pattern] of GENERATIONS) {
    const generation = pattern.exec(processor)?.[1];
    if (generation) return `${line} ${generation}`;
  }
  return undefined;
}
