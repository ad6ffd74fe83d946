import { type Entry, entriesAt, isEntry } from './records';
import { cellText } from './sheet';

/** An attribute with its values. A variation has one value, or none for "any". */
interface Attribute {
  name: string;
  values: string[];
  isVisible: boolean;
  varies: boolean;
}

const PUBLISHED: Record<string, number> = { publish: 1, private: 0, pending: 2 };

/** Any shop's JSON may have one or two of these. */
const OWN_KEYS =
  `permalink prices regular_price catalog_visibility purchasable is_purchasable stock_status is_in_stock
  has_options date_on_sale_from meta_data`.split(/\s+/);

const isProduct = (entry: Entry): boolean => OWN_KEYS.filter((key) => key in entry).length > 2;

const namesOf = (list: unknown): string[] => entriesAt(list).map(({ name }) => cellText(name));

function attributesOf({ attributes, variation }: Entry): Attribute[] {
  // The Store API describes a variation as "Size: M, Colour: Red".
  const described = cellText(variation)
    .split(/, (?=[^,:]{1,100}: )/)
    .flatMap((pair): Entry[] => {
      const [, name, option] = /^([^:]+): (.+)/.exec(pair) ?? [];
      return name ? [{ name, option }] : [];
    });
  return (described.length > 0 ? described : entriesAt(attributes)).map((attribute) => ({
    name: cellText(attribute.name),
    values: [attribute.option ?? attribute.options ?? namesOf(attribute.terms)].flat().map(cellText),
    isVisible: attribute.visible !== false,
    varies: (attribute.variation ?? attribute.has_variations) === true,
  }));
}

function pricesOf(record: Entry): Entry {
  const { prices, on_sale, type, is_purchasable, purchasable = is_purchasable } = record;
  const { price, regular_price, sale_price, currency_code, currency_minor_unit } = isEntry(prices)
    ? prices
    : record;
  // The Store API counts in the currency's smallest unit, and writes 0 for no price.
  const places = Number(currency_minor_unit) || 0;
  const money = (amount: unknown): string =>
    isEntry(prices)
      ? (Number(amount) > 0 && (Number(amount) / 10 ** places).toFixed(places > 2 ? 4 : 2)) || ''
      : cellText(amount);
  if (purchasable === false && type !== 'external') return {};
  const [current, regular] = [money(price), money(regular_price)];
  const isDated = Boolean(record.date_on_sale_from ?? record.date_on_sale_to);
  // The current price has any plugin's discount in it. A sale with dates may begin or end after the file was saved.
  const sale = isDated
    ? money(sale_price)
    : on_sale === false && !current
      ? ''
      : current || money(sale_price);
  return {
    'Regular price': regular || current,
    'Sale price': regular && Number(sale) < Number(regular) ? sale : '',
    'Date sale price starts': record.date_on_sale_from,
    'Date sale price ends': record.date_on_sale_to,
    Currency: currency_code,
  };
}

function rowOf(record: Entry, type: string, attributes: Attribute[]): Entry {
  const { status, stock_status, in_stock, is_in_stock, dimensions } = record;
  const { length, width, height } = isEntry(dimensions) ? dimensions : ({} as Entry);
  const isInStock = stock_status ? stock_status !== 'outofstock' : (is_in_stock ?? in_stock) !== false;
  const listed = (values: string[]): string => values.map((value) => value.replaceAll(',', '\\,')).join(', ');
  return {
    ID: record.id,
    Type: type,
    SKU: record.sku,
    Name: record.name,
    Published: status ? (PUBLISHED[cellText(status)] ?? -1) : 1,
    'Visibility in catalog': record.catalog_visibility,
    'Short description': record.short_description,
    Description: record.description,
    'In stock?': Number(isInStock || record.is_on_backorder === true),
    Weight: record.formatted_weight ?? record.weight,
    Length: length,
    Width: width,
    Height: height,
    ...pricesOf(record),
    Categories: namesOf(record.categories).join(', '),
    Brands: namesOf(record.brands)[0],
    Images: entriesAt([record.image, record.images].flat())[0]?.src,
    Permalink: record.permalink,
    Position: record.menu_order,
    'Average rating': Number(record.average_rating) > 0 ? record.average_rating : '',
    ...Object.fromEntries([
      ...attributes.flatMap(({ name, values, isVisible }, at) => [
        [`Attribute ${at + 1} name`, name],
        [`Attribute ${at + 1} value(s)`, listed(values)],
        [`Attribute ${at + 1} visible`, Number(isVisible)],
      ]),
      ...entriesAt(record.meta_data)
        .filter(({ key }) => !cellText(key).startsWith('_'))
        .map(({ key, value }) => [`Meta: ${cellText(key)}`, cellText(value)]),
    ]),
  };
}

function variationRow(record: Entry, parent: Entry): Entry {
  const own = attributesOf(record);
  const open = attributesOf(parent)
    .filter(({ name, varies }) => varies && !own.some((other) => other.name === name))
    .map((attribute) => ({ ...attribute, values: [] }));
  return {
    ...rowOf(record, 'variation', [...own, ...open]),
    // The REST API names a variation by its options alone, and both APIs lend it its parent's SKU.
    Name: parent.name,
    SKU: record.sku === parent.sku ? '' : record.sku,
    Parent: `id:${cellText(parent.id)}`,
  };
}

/** A variable product whose variations the file lacks is one product at its lowest price, with its choices unknown. */
function productRow(record: Entry, hasVariations: boolean): Entry {
  const type = cellText(record.type) || 'simple';
  if (hasVariations || type !== 'variable') return rowOf(record, type, attributesOf(record));
  const settled = attributesOf(record).filter(({ varies, values }) => !varies || values.length === 1);
  return rowOf(record, 'simple', settled);
}

/** The rows of WooCommerce's CSV that the records of its Store API or REST API stand for. */
export function wooCommerceRows(products: Entry[]): Entry[] | undefined {
  if (!isProduct(products[0]!)) return undefined;
  const listers = new Map<unknown, Entry>();
  const records = products.flatMap((product) => {
    const variations = [product.variations ?? []].flat();
    for (const variation of variations) listers.set(isEntry(variation) ? variation.id : variation, product);
    return [product, ...entriesAt(variations).filter((entry) => 'price' in entry || 'prices' in entry)];
  });
  const byId = new Map(products.map((product) => [product.id, product]));
  const parents = records.map(({ id, parent, parent_id = parent }) =>
    parent_id && byId.has(parent_id) ? byId.get(parent_id) : listers.get(id ?? NaN),
  );
  const withVariations = new Set(parents);
  return records.map((record, at) =>
    parents[at] ? variationRow(record, parents[at]) : productRow(record, withVariations.has(record)),
  );
}
