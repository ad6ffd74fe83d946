// Products that a shopper names to compare with: "like an X1 Carbon", "a MacBook Air but cheaper".
import type { Catalog, Column, Direction } from '../../catalog/model/types';
import type { Need } from '../../engine/model/screen';
import type { Lexicon } from '../phrases/lexicon';
import { isCue, type Mark, recast, seek, touches } from '../phrases/phrase';
import { createSearch, searchWords } from '../search/search';
import { columnOf, narrowed } from '../columns/counts';
import { wordsOf } from '../tokens/tokens';

/** Only one product is compared with, and each search passes over the whole catalog. */
const MOST_SEARCHES = 4;
/** Whoever names a model means today's, and not a worn one from ten years ago. */
const AS_NEW: Need = { attribute: 'condition', oneOf: ['New'] };

function isBrand(mark: Mark): boolean {
  return mark.is === 'level' && mark.attribute === 'brand';
}

function continuesName(mark: Mark): boolean {
  const isNumber =
    mark.is === 'amount' &&
    !mark.currency &&
    mark.figures.every(({ unit, multiple }) => multiple === 1 && (unit?.length ?? 0) < 2);
  const isChip = mark.is === 'part' && /^m\d/.test(mark.text);
  return isNumber || isChip || mark.is === 'unknown' || isBrand(mark);
}

function isCompared(marks: readonly Mark[], first: number, end: number): boolean {
  const [before, after, then] = [marks[first - 1], marks[end], marks[end + 1]];
  if (isCue(before, 'like', 'than'))
    return marks[first - 2]?.is !== 'purpose' && !isCue(marks[first - 2], 'not');
  if (after?.is === 'cue' && after.cue === 'like') return after.faces === 'previous';
  return after?.text === 'but' && then?.is === 'quality' && then.comparative === true;
}

/** A search among some products, which spares indexing them all. */
function searchAmong(catalog: Catalog, products: readonly number[], text: string): number[] {
  const columns = catalog.columns.map(({ codes, details, ...column }) => ({
    ...column,
    codes: new Uint32Array(products.map((product) => codes[product]!)),
    details: details && products.map((product) => details[product]),
  }));
  const search = createSearch({
    ...catalog,
    columns,
    names: products.map((product) => catalog.names[product]!),
  });
  return search(text, Infinity).map((at) => products[at]!);
}

function productsNamed(name: readonly Mark[], { catalog }: Lexicon): number[] {
  const text = wordsOf(name);
  const nameOf = (product: number): string => catalog.names[product]!;
  // Search forgives more than a guess should: some word must be there as typed, but for its spacing.
  const words = searchWords(text).filter((word) => /\p{L}./u.test(word));
  if (words.length === 0) return [];
  const typed = new RegExp(words.map((word) => word.replace(/\B/g, '[ -]?')).join('|'), 'i');
  const found = searchAmong(
    catalog,
    [...catalog.names.keys()].filter((product) => typed.test(nameOf(product))),
    text,
  );
  const best = found.length > 0 ? searchWords(nameOf(found[0]!)) : [];
  // Search also finds an XPS 15 for "XPS 13", by its i7-1360P.
  const telling = searchWords(text).filter((word) => best.includes(word));
  const names = [...new Set(found.map(nameOf))];
  const fitting = new Set(names.filter((one) => telling.every((word) => searchWords(one).includes(word))));
  return found.filter((product) => fitting.has(nameOf(product)));
}

interface Way {
  column: Column;
  direction: Direction;
}

function narrowedIfAny(catalog: Catalog, products: readonly number[], need: Need): readonly number[] {
  const fitting = narrowed(catalog, products, need);
  return fitting.length > 0 ? fitting : products;
}

/** The product that goes furthest each way in turn, and the cheapest of those. */
export function furthest(catalog: Catalog, products: readonly number[], ways: readonly Way[]): number {
  const price = columnOf(catalog, 'price');
  let left = products;
  for (const { column, direction } of [...ways, ...(price ? [{ column: price, direction: 'lower' }] : [])]) {
    const { levels, codes, attribute } = column;
    const own = [...new Set(left.map((product) => levels[codes[product]!] as number | undefined))];
    const sorted = own.filter((level) => level !== undefined).sort((a, b) => a - b);
    const end = sorted.at(direction === 'lower' ? 0 : -1);
    left = narrowedIfAny(catalog, left, { attribute: attribute.key, min: end, max: end });
  }
  return left[0]!;
}

/**
 * The configuration to start from, among those that meet the needs said with it, and new if any is. It is the one that
 * goes furthest the way that is asked, so that "like this but cheaper" is not answered with the same model again.
 */
export function startingPoint(
  catalog: Catalog,
  products: readonly number[],
  needs: readonly Need[],
  ways: readonly Way[],
): number {
  const wanted = columnOf(catalog, AS_NEW.attribute) ? [...needs, AS_NEW] : needs;
  const left = wanted.reduce((rest, need) => narrowedIfAny(catalog, rest, need), products);
  return furthest(catalog, left, ways);
}

export function findProducts(typed: readonly Mark[], lexicon: Lexicon): Mark[] {
  const marks = [...typed];
  let searches = 0;
  for (let at = 0; at < marks.length; at++) {
    const head = marks[at]!;
    if (head.is !== 'unknown' && !isBrand(head)) continue;
    const end = seek(
      marks,
      at,
      1,
      (mark) => continuesName(mark) && touches(marks[marks.indexOf(mark) - 1], mark),
    );
    const name = marks.slice(at, end);
    const isMaker =
      head.is === 'level' && name.length === 1 && !head.narrower && !head.text.startsWith('mac');
    // A name that is all that was typed asks for that product, unless it ends in a size.
    const isAlone = name.length === marks.length && name.length > 1 && name.at(-1)!.is === 'unknown';
    if (isMaker || !(isAlone || isCompared(marks, at, end))) continue;
    const products = searches++ < MOST_SEARCHES ? productsNamed(name, lexicon) : [];
    // "Like a tank" names no product, but "like a Dell G99" names one that the catalog lacks.
    if (products.length === 0 && (isAlone || (!isCue(marks[at - 1], 'like', 'than') && head.is !== 'level')))
      continue;
    marks.splice(at, name.length, recast(head, { is: 'product', products }, ...name.slice(1)));
  }
  return marks;
}
