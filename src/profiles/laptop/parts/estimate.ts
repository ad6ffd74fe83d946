export interface Estimate {
  /** Linear relative performance, higher is faster. 100 is a Core i5-1235U, or a laptop GeForce RTX 4060. */
  score: number;
  name: string;
  /**
   * How much of the part the text pinned down: a full model number beats family and generation, which
   * beat a bare family. Of two texts about one product, keep the more specific estimate.
   */
  specificity: number;
  /** Where the text leaves open which part it is, the score may be 1 + this times too high or too low. */
  margin?: number;
}

/** A processor's estimate, with the graphics that come on the same chip. */
export interface Processor extends Estimate {
  maker: 'intel' | 'amd' | 'apple' | 'arm';
  graphics: BuiltIn | undefined;
}

/** A processor named without its model number, as "Core i7" or "Core i7, 13th gen". */
export type Family = Pick<Processor, 'maker' | 'name' | 'specificity'>;

export function isExact(found: Processor | Family | undefined): found is Processor {
  return found !== undefined && 'score' in found;
}

export type BuiltIn = readonly [name: string, score: number];

export const FAMILY = 1;
/** Also built-in graphics known by name, so that a dedicated card named elsewhere wins over them. */
export const GENERATION = 2;
export const MODEL = 3;
/** A model with the ending that shops often drop from a cell: Ti, Super, Pro, Max. */
export const VARIANT = 4;

export function withRoundedScore({ score, name, specificity, margin }: Estimate): Estimate {
  return {
    score: score < 10 ? Math.round(score * 10) / 10 : Math.round(score),
    name,
    specificity,
    ...(margin && { margin: Math.ceil(margin * 100) / 100 }),
  };
}
