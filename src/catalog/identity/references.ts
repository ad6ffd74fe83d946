// Editing a row changes its id. So whatever stores a product also stores a description, by which it is found again.
import { priceOf, statedValue } from '../model/column';
import type { Catalog, Column, Value } from '../model/types';
import { hash, namePartOf } from './ids';
import { productWithId } from './look-up';

export interface Reference {
  id: string;
  /** The rest is absent until the product has been described. */
  name?: string;
  price?: number;
  /** For each known value, two characters that hash its attribute's key and two that hash the value. */
  specs?: string;
  /** A hash of what set it apart from each similar product. Those were there beside it, so they are not it. */
  lookalikes?: string[];
}

/**
 * What each difference from the description counts for. Up to `most`, it is the same product after an edit.
 * So a corrected battery, "(SALE)" and a new price may come together, but other memory at another price may not.
 */
const COST = { price: 1, remark: 1, spec: 2, rewording: 3, definingSpec: 4, most: 4 };

/** What a shop adds to a name for a while: "(SALE)", "[New]", "- 20% off". */
const REMARKS = [/[([*][^()[\]*]*[)\]*]/g, /[-–|:] [^-–|:]{1,20}$/g, /^[^-–|:!]{1,12}(?:[:!]| [-–|])/g];

interface Candidate {
  product: number;
  cost: number;
  allowed: number;
  /** Hashes of what sets it apart from the described product. */
  differences: string[];
}

interface SpecComparison {
  cost: number;
  agreeing: number;
  differing: string;
}

const digest = (text: string, length: number): string =>
  ((hash(text) >>> 0) % 36 ** length).toString(36).padStart(length, '0');

function specOf(column: Column, product: number): string {
  const value = statedValue(column, product);
  return value === undefined ? '' : digest(column.attribute.key, 2) + digest(String(value), 2);
}

const specColumns = ({ columns }: Catalog): Column[] => columns.filter(({ attribute }) => !attribute.changes);

const LONGEST_NAME = 200;

const nameOf = ({ names }: Catalog, product: number): string => names[product]!.slice(0, LONGEST_NAME);

const wordsOf = (name: string): string[] => name.toLowerCase().match(/[\p{L}\d]+/gu) ?? [];

/** Makes the function that gives the cost of each other name. */
function nameCosts(name: string): (other: string) => number {
  const words = wordsOf(name);
  const withoutOneRemark = (text: string): string[] =>
    REMARKS.flatMap((pattern) => text.match(pattern) ?? []).map((remark) =>
      wordsOf(text.replace(remark, ' ')).join(' '),
    );
  const [whole, shorter] = [words.join(' '), withoutOneRemark(name)];
  return (other) => {
    const others = wordsOf(other);
    const shared = others.filter((word) => words.includes(word)).length;
    if (others.join(' ') === whole) return 0;
    if (shorter.includes(others.join(' '))) return COST.remark;
    if (shared >= words.length && withoutOneRemark(other).includes(whole)) return COST.remark;
    return shared > Math.max(words.length, others.length) / 2 ? COST.rewording : Infinity;
  };
}

/** Makes the function that gives the specs in which a product differs. One that either side lacks does not count. */
function specComparer(catalog: Catalog, specs: string): (product: number) => SpecComparison {
  const described: string[] = specs.match(/.{4}/g) ?? [];
  const compared = specColumns(catalog)
    .filter(({ attribute }) => described.some((spec) => spec.startsWith(digest(attribute.key, 2))))
    .map((column) => ({ column, digests: new Map<Value, string>() }));
  return (product) => {
    const comparison = { cost: 0, agreeing: 0, differing: '' };
    for (const { column, digests } of compared) {
      const value = statedValue(column, product);
      if (value === undefined) continue;
      const spec = digests.get(value) ?? digests.set(value, specOf(column, product)).get(value)!;
      if (described.includes(spec)) comparison.agreeing++;
      else {
        comparison.differing += spec;
        comparison.cost += column.attribute.defines ? COST.definingSpec : COST.spec;
        if (comparison.cost > COST.most) break;
      }
    }
    return comparison;
  };
}

/** The products that would pass for the described one, at its price. */
function candidatesFor(catalog: Catalog, { id, name, price, specs = '' }: Reference): Candidate[] {
  if (name === undefined) return [];
  const [compare, costOfName] = [specComparer(catalog, specs), nameCosts(name)];
  const candidates: Candidate[] = [];
  catalog.ids.forEach((otherId, product) => {
    const { cost: specCost, agreeing, differing } = compare(product);
    // A new SKU is the shop's own word that this is another product. And a few specs are too little to go by.
    const haveSkus = !namePartOf(id) && !namePartOf(otherId);
    const allowed = haveSkus ? COST.price : Math.min(COST.most, COST.price + COST.remark + agreeing / 2);
    if (specCost > allowed) return;
    const nameCost = costOfName(nameOf(catalog, product));
    if (specCost + nameCost > allowed) return;
    const otherPrice = priceOf(catalog, product);
    // A difference in the specs or the name outlasts a change of id.
    const lasting = differing || (nameCost > 0 && nameOf(catalog, product));
    const differences = lasting ? [lasting] : [otherId, ...(otherPrice === price ? [] : [`${otherPrice}`])];
    const cost = specCost + nameCost + (otherPrice === price ? 0 : COST.price);
    candidates.push({ product, cost, allowed, differences: differences.map((text) => digest(text, 4)) });
  });
  return candidates;
}

/** Describes a product as it is now. */
export function referTo(catalog: Catalog, product: number): Reference {
  const reference = {
    id: catalog.ids[product]!,
    name: nameOf(catalog, product),
    price: priceOf(catalog, product),
    specs: specColumns(catalog)
      .map((column) => specOf(column, product))
      .join(''),
  };
  const others = candidatesFor(catalog, reference).filter((other) => other.product !== product);
  const lookalikes = [...new Set(others.flatMap(({ differences }) => differences))];
  return lookalikes.length > 0 ? { ...reference, lookalikes } : reference;
}

/** The index of the product that a reference means, or undefined if it is gone. */
export function findAgain(catalog: Catalog, reference: Reference): number | undefined {
  const { id, price = 0, lookalikes = [] } = reference;
  const priceGap = ({ product }: Candidate): number => Math.abs((priceOf(catalog, product) ?? 0) - price);
  return (
    productWithId(catalog, id) ??
    candidatesFor(catalog, reference)
      .filter(({ cost, allowed }) => cost <= allowed)
      .filter(({ differences }) => !differences.some((difference) => lookalikes.includes(difference)))
      .sort((a, b) => a.cost - b.cost || priceGap(a) - priceGap(b))[0]?.product
  );
}
