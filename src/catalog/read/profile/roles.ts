import { anyOf, type Pattern } from '../../model/pattern';
import { withoutAccents, headerMatches } from '../headers/header-words';
import type { ColumnTexts } from './field';

/** What a column can mean without being an attribute, in the words of the import screen. */
export const ROLE_LABELS = {
  name: 'Product name',
  variant: 'Variant, after the name',
  series: 'Series, before the name',
  sku: 'SKU or id',
  group: 'Id that variants share',
  year: 'Year of release',
  description: 'Description',
  image: 'Photo address',
  link: 'Shop page address',
} as const;

export type Role = keyof typeof ROLE_LABELS;

export const MODEL_HEADER =
  /^(?:(?:product|car|brand(?: and)?|make(?: and)?) )?(?:model[eol]?|modello)(?: ?name)?$/;

export const SPEC_LIST =
  /^(?:(?:key|tech|technical|product) )?(?:specs|specifications?|details|highlights|features)$/.source;

const LINKS = 'link, url, permalink, href, lien, enlace';
const PRODUCT = anyOf('produ[ck]?t[a-z]*, produit, prodotto, item, artic[a-z]+, artikel, san pham, urun');

/** The word for the product may come before or after what a header says of it: "product_url", "url_product". */
const ofProduct = (what: string): Pattern =>
  `^${PRODUCT} ?${anyOf(what)}$|^${anyOf(what)} (?:\\w{2,3} )?${PRODUCT}$`;

/** The headers of each role, the surest first. */
export const ROLES: Record<Role, Pattern[]> = {
  name: [
    `^(?:(?:full|listing) ?)?(?:name|title)s?$|${ofProduct('names?, titles?')}`,
    /^(?:product|item|nombre|nom|nome|naam|titel|titre|titulo|produ[kc]to?|produit|(?:produkt|artikel)name|bezeichnung|artikel)$/
      .source,
    MODEL_HEADER.source,
    /^(?:(?:product|item|short) )?description$|^model (?:number|no)$/.source,
  ],
  variant: [/^(?:variante?|trim|configuration)(?: name| title)?$/.source],
  series: [/^(?:series|(?:product|model) (?:line|family|series))$/.source],
  sku: [
    /^(?:(?:variant|product|item) )?sku(?: \w+)?$|^artikelnummer$/.source,
    /^(?:(?:product|item|offer) )?id$/.source,
    /^(?:asin|ean|upc|gtin|mpn|isbn|barcode|(?:part|item|article|product) (?:number|no|code))$/.source,
  ],
  group: [/^(?:item )?group id$|^parent (?:id|sku)$/.source],
  year: [
    /^(?:(?:model|release|launch) )?year(?: of release)?$|^release(?:d| date)$|^(?:jahr|ano|annee)$/.source,
  ],
  description: [
    /^short description$/.source,
    /^(?:product )?description$|^(?:body html|summary)$/.source,
    SPEC_LIST,
  ],
  image: [
    /^(?:(?:product|main|featured) )?(?:image|img|photo|picture|bild(?:er)?|imagen|foto)s?(?: ?(?:link|url|src|1))?s?$/
      .source,
    /\b(?:image|img|photo|picture|thumbnail)s?\b/.source,
  ],
  link: [`^(?:(?:shop|page|external|buy) )?${anyOf(LINKS)}$|^product page$|${ofProduct(LINKS)}`],
};

const DEPARTMENTS = `(?:google )?product (?:type|category), category, categories, department, type, categoria,
  categorie, kategorie, тип, 类型, 種類, 종류`;
const DEPARTMENT = withoutAccents(`^${anyOf(DEPARTMENTS)}$`);

/**
 * Whether a column says what sort of thing each product is. It goes by the header as written, since rows
 * are left out by it, and not every word that is translated as "type" heads a department.
 */
export function isDepartment({ header, written = header }: ColumnTexts): boolean {
  return headerMatches(DEPARTMENT, written);
}
