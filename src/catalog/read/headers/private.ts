import type { Cells } from '../table/cells';
import { headerWords } from './headers';

/** Header words in English, German, French, Spanish, Italian, Portuguese, Dutch, Polish, Swedish, Turkish and Indonesian. */
const PRIVATE = new RegExp(
  [
    // What the shop pays
    /cost(?!um)|\b(?:cogs?|cp|landed|paid|buy(?:ing)? ?(?:in|price)|purchas\w+|acquisition|invoice|ek|couts?|achat|revient|compra|acquisto|custo|zakupu|koszt)\b/,
    /einkauf|einstand|\bek ?preis|kosten|inkoop|kostprijs|inkop|\b(?:alis|maliyet\w*|modal|beli|hpp)\b|^(?:buy|bought)(?: at| for| usd| eur| gbp| net| ex vat)?$/,
    // Prices for others than shoppers
    /wholesale|\b(?:dealer|reseller|distributor|b2b|trade|staff|employee|floor price|min(?:imum)? price|mayorista|grossiste|ingrosso|atacado|hurtow\w+|bayi|toptan|grosir)\b|handler|grosshandel/,
    // What it earns
    /margin|markup|profit|\b(?:mark up|gp|commission|rebate|revenue|sales(?! price)|sold|marge[mn]?|marza|gewinn|aufschlag|benefici?[eo]|ganancia|lucro|winst|umsatz|zysk|kar|laba|keuntungan|terjual)\b/,
    // Whom it buys from
    /supplier|lieferant|fournisseur|proveedor|fornitore|fornecedor|leverancier|leverantor|dostawca|tedarikci|pemasok|\bvendor (?!name$)/,
    // What it holds
    /stock(?!age)|inventor|warehouse|bestand|voorraad|magaz|\b(?:qty|quantit\w+|on hand|units (?:left|available)|reorder|moq|lager\w*|menge|inventa\w+|existencias|cantidad|almacen|giacenza|scorte|estoque|stok)\b/,
    // What it tells itself
    /\binternal\b(?! (?:memory|storage|hdd|ssd|drive|capacity|volume|height|width|depth|diameter))/,
    /\b(?:not[ae]s?|comments?|remarks?|memo|private|confidential|secret|admin|intern(?! geheugen)|notiz\w*|bemerkung\w*|kommentar\w*|remarques?|commentaires?|observac\w+|comentarios?|opmerking\w*|uwagi|notlar|catatan)\b/,
  ]
    .map(({ source }) => source)
    .join('|'),
);

export function isPrivateHeader(header: string): boolean {
  return PRIVATE.test(headerWords(header));
}

/** Whether a column is the shop's own business, which only the owner's settings can show. */
export function isPrivate({ title, header, isMarkedPrivate = false }: Cells): boolean {
  return isMarkedPrivate || isPrivateHeader(title) || isPrivateHeader(header);
}
