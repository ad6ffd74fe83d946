// Headers of what is the shop's own business. `anyOf` lists also match inside a word, as "einkauf" does in "Einkaufspreis".
import { anyOf, type Pattern, anyWord } from '../../model/pattern';
import { headerMatches } from './header-words';

/** Words that may stand beside a term of trade, as in "Unit price FOB (USD)". */
const PRICED = anyOf('unit, price, pricing, net, ex, inc, vat, usd, eur, gbp, cad, aud, cny, rmb, inr');

/** Terms that mean something else within a longer header, as in "Key fob" or "Map updates". */
const alone = (terms: string): Pattern => `^(?:${PRICED} )*${anyOf(terms)}(?: ${PRICED})*$`;

const WHAT_IT_PAYS = [
  anyOf('cost(?!um), einkauf, einstand, kosten, inkoop, kostprijs, inkop'),
  anyWord(`cogs?, cp, landed, paid, purchas\\w+, acquisition, invoice, buy(?:ing)? ?(?:in|price),
    buy(?:ing)? (?:rate|nett?), (?:nett?|our|last|avg|average|unit) buy, we pay, we buy, net net, ex ?works,
    ex ?factory, exw, disti, (?:factory|transfer|import|supply|fob|cif) price, ek, ekpreis\\w*, ab werk, couts?,
    achat, revient, compra, acquisto, custo, zakupu, koszt, alis, maliyet\\w*, modal, beli, hpp`),
  /^(?:buy|bought)(?: at| for| usd| eur| gbp| net| ex vat)?$/.source,
  alone('buy, buying, fob, cif, cfr, fca, ddp, freight, freight in, (?:import|customs) dut(?:y|ies)'),
];

const PRICES_FOR_OTHERS = [
  anyOf('wholesale, handler, grosshandel'),
  anyWord(`dealer, reseller, distributor, b2b, trade, staff, employee, mayorista, grossiste, ingrosso, atacado,
    hurtow\\w+, bayi, toptan, grosir`),
];

const THE_LEAST_IT_MAY_ASK = [
  anyWord('floor price, price floor, min(?:imum)? (?:price|advertised|selling|resale)'),
  alone('map, umap, umrp'),
];

const WHAT_IT_EARNS = [
  anyOf('margin, markup, profit'),
  anyWord(`mark up, gp, commission, rebate, revenue, sales(?! price), sold, marge[mn]?, marza, gewinn, aufschlag,
    benefici?[eo], ganancia, lucro, winst, umsatz, zysk, kar, laba, keuntungan, terjual`),
];

const WHERE_IT_BUYS = [
  anyOf(`supplier, lieferant, fournisseur, proveedor, fornitore, fornecedor, leverancier, leverantor, dostawca,
    tedarikci, pemasok`),
  anyWord(`sourcing, source of supply, importer, consignor, drop ?shipper, bezugsquelle, po number, po no,
    (?:bought|buy|ordered|sourced|supplied|obtained|acquired) (?:from|by|via)`),
  // "Vendor" and "Vendor name" are the brand, and a "Power source" is a spec.
  /\bvendor (?!name$)/.source,
  /^(?:(?:supply|product|item|buying) )?sourced?(?: (?:name|company|shop|store|url|link|sku|id|code|price))?$/
    .source,
];

const WHAT_IT_HOLDS = [
  anyOf('stock(?!age), inventor, warehouse, bestand, voorraad, magaz'),
  anyWord(`qty, quantit\\w+, on hand, units left, units available, reorder, moq, lager\\w*, menge,
    inventa\\w+, existencias, cantidad, almacen, giacenza, scorte, estoque, stok`),
];

const ITS_NOTES = [
  anyWord(`not[ae]s?, comments?, remarks?, memo, private, confidential, secret, admin, notiz\\w*,
    bemerkung\\w*, kommentar\\w*, remarques?, commentaires?, observac\\w+, comentarios?,
    opmerking\\w*, uwagi, notlar, catatan`),
  /\binternal\b(?! (?:memory|storage|hdd|ssd|drive|capacity|volume|height|width|depth|diameter))/.source,
  /\bintern\b(?! (?:geheugen|memory))/.source,
];

const PRIVATE = [
  WHAT_IT_PAYS,
  PRICES_FOR_OTHERS,
  THE_LEAST_IT_MAY_ASK,
  WHAT_IT_EARNS,
  WHERE_IT_BUYS,
  WHAT_IT_HOLDS,
  ITS_NOTES,
]
  .flat()
  .join('|');

const [HOLDINGS, NOTES] = [WHAT_IT_HOLDS.join('|'), ITS_NOTES.join('|')];

export const isAboutHoldings = (header: string): boolean => headerMatches(HOLDINGS, header);
export const isNotesHeader = (header: string): boolean => headerMatches(NOTES, header);
export const isPrivateHeader = (header: string): boolean => headerMatches(PRIVATE, header);

/** Whether a column is the shop's own business, which only the owner's settings can show. */
export function isPrivate({
  title,
  header,
  written = header,
}: {
  title: string;
  header: string;
  written?: string;
}): boolean {
  return [title, written, header].some(isPrivateHeader);
}
