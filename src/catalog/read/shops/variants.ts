import { headerWords } from '../headers/header-words';
import { type Cells, deriveCells, mapTexts, rewritten, textAt } from '../table/cells';
import { type CellAt, cellsOf, skipRows, type Table } from '../table/table';
import { isOff, type Offer, withOffer } from './offer';
import { pivot, plainCells, setAside, type Spec } from './plain-columns';

/** Per row, the nearest row from it upwards that starts a product. */
export function parentsAbove({ rows }: Table, isProduct: (row: number) => boolean): number[] {
  let parent = 0;
  return rows.map((_, row) => (isProduct(row) ? (parent = row) : parent));
}

export const ownOrParents =
  (at: CellAt, parents: number[]): CellAt =>
  (row) =>
    at(row) || at(parents[row]!);

/** Per row, the first photo among these rows of its product. */
export function productPhotos(rows: number[], parents: number[], photoOf: CellAt): CellAt {
  const photos = new Map(
    rows
      .filter(photoOf)
      .reverse()
      .map((row) => [parents[row], photoOf(row)]),
  );
  return (row) => photos.get(parents[row]) ?? '';
}

/** How an export lists products with variants. */
export interface VariantRules extends Offer {
  /** Per row, its product's row, which may be itself. */
  parents: number[];
  /** Why a row is neither a product nor a variant. */
  extraOf?: (row: number) => string | undefined;
  optionsOf?: (row: number) => Spec[];
  /** What sets a variant's name apart where the export has no options. */
  labelOf?: CellAt;
  /** Headers of what a variant never takes from its product, and of what is not read. */
  own: RegExp;
  bookkeeping: RegExp;
  /** A product's own row is its first variant. */
  isSoldItself?: boolean;
}

const SHOWN = /^(?:(?:is|product) )?(?:visible|active)$/;
const MEASURE = /^(?:product )?(?:weight|length|width|height|depth)$/;

/** One row for each thing to buy, in which a variant's blank cells are its product's. */
export function withVariantRows(table: Table, rules: VariantRules): Table {
  const { shop, parents, extraOf, optionsOf = () => [], own, bookkeeping, isSoldItself } = rules;
  const size = table.rows.length;
  const parentOf = (row: number): number => parents[row]!;
  const firstVariants = new Map<number, number>();
  for (let row = size - 1; row >= 0; row--) {
    if (parentOf(row) !== row && !extraOf?.(row)) firstVariants.set(parentOf(row), row);
  }

  function plain(cells: Cells): Cells {
    const words = headerWords(cells.header);
    if (bookkeeping.test(words)) return setAside(cells, shop);
    if (own.test(words)) return cells;
    // A measure that was never entered is exported as 0.
    const stated = MEASURE.test(words) ? mapTexts(cells, (text) => text.replace(/^0[.,]?0*$/, '')) : cells;
    if (!SHOWN.test(words)) return plainCells(stated, parentOf);
    return rewritten(cells, (row) =>
      textAt(cells, isOff(textAt(cells, parentOf(row))) ? parentOf(row) : row),
    );
  }

  const hasVariants = (row: number): boolean => firstVariants.has(parentOf(row));
  const variantOf = (row: number): string =>
    (hasVariants(row) ? optionsOf(row) : []).flatMap(([, value]) => value || []).join(' / ') ||
    (rules.labelOf?.(row) ?? '');
  const columns = [
    ...table.columns.map(plain),
    ...pivot(size, 'option', optionsOf),
    deriveCells('Variant', size, variantOf),
    deriveCells('Group id', size, (row) => `row ${table.rows[parentOf(row)]}`),
  ];
  return skipRows(
    withOffer({ ...table, columns }, rules),
    (row) =>
      extraOf?.(row) ?? (!isSoldItself && firstVariants.has(row) ? 'is sold as its variants' : undefined),
  );
}

/** The pairs of columns such as "Option name 1" and "Option value 1". A variant may leave the name to its product. */
export function numberedPairs(
  table: Table,
  parents: number[],
  name: string,
  value: string,
): (row: number) => Spec[] {
  const pairs = [1, 2, 3, 4, 5, 6].map((n) =>
    [name, value].map((words) => cellsOf(table, new RegExp(`^${words} ?${n}$`))),
  );
  return (row) => pairs.map(([nameAt, valueAt]) => [nameAt!(row) || nameAt!(parents[row]!), valueAt!(row)]);
}
