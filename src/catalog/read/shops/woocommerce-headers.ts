import { headed, headerWords } from '../headers/header-words';
import { type Cells, shareOf } from '../table/cells';

/** The columns that matter, in English, German, French, Spanish, Italian, Portuguese and Dutch. */
const HEADERS = {
  SKU: /^(?:sku|ugs|artikelnummer|cod|ref)$/,
  Name: /^(?:name|nom|nombre|nome|naam)$/,
  Published: /^(?:published|veroffentlicht|publie|publicado|pubblicato|gepubliceerd)$/,
  Visibility: /^(?:visibili|sichtbarkeit|zichtbaarheid)/,
  'Short description':
    /^(?:short description|kurzbeschreibung|description courte|descri\w+ (?:corta|curta)|breve descrizione|korte \w+)$/,
  Description: /^(?:description|beschreibung|descripcion|descrizione|descricao|beschrijving)$/,
  'Sale starts':
    /^(?:dat|dia).*\b(?:starts|beginnt|debut|empieza|partenza|inizio|comeca|start)\b|^startdatum/,
  'Sale ends': /^(?:dat|dia).*\b(?:ends|endet|fin|termina|termine|fine|eindigt)\b|^einddatum/,
  'In stock':
    /^(?:in stock|vorratig|en stock|en inventario|existencias|in magazzino|em (?:estoque|stock)|op voorraad)$/,
  Stock: /^stock$/,
  Backorders: /^backorders allowed$/,
  'Listed weight': /^(?:weight|gewicht|poids|peso)\b/,
  Length: /^(?:length|lange|longueur|longitud|lunghezza|comprimento|lengte)\b/,
  Width: /^(?:width|breite|largeur|anchura|ancho|larghezza|largura|breedte)\b/,
  Height: /^(?:height|hohe|hauteur|altura|altezza|hoogte)\b/,
  'Sale price':
    /^(?:sale price|angebotspreis|(?:tarif|prix) promo|precio (?:rebajado|de oferta)|prezzo (?:in offerta|scontato)|preco promocional|actieprijs)$/,
  Price:
    /^(?:(?:regular )?price|regularer preis|(?:tarif|prix) regulier|precio (?:normal|regular)|prezzo di listino|preco(?: normal)?|(?:reguliere|normale) prijs)$/,
  Category: /^[ck]ategori(?:es|en?|as|een)$/,
  Images: /^(?:images|bilder|imagenes|immagin[ei]|imagens|afbeeldingen)$/,
  Parent: /^(?:parent|ubergeordnetes produkt|superior|padre|genitore|ascendente|pai|hoofd)$/,
  Link: /^(?:permalink|extern\w+ url|url (?:extern|estern)\w+)$/,
  Brand: /^(?:brands?|marken?|marques?|marcas?|marchi|merken)$/,
  ID: /^id$/,
  Position: /^posi(?:tion|cion|zione|cao|tie)$/,
  // These two come from its APIs.
  Currency: /^currency$/,
  Rating: /^average rating$/,
};

export type WooColumn = keyof typeof HEADERS;

/** In any other language, a full export still has its columns at these distances from two landmarks. */
const FROM_VISIBILITY: Partial<Record<WooColumn, number>> = {
  Name: -3,
  Published: -2,
  Visibility: 0,
  'Short description': 1,
  Description: 2,
  'Sale starts': 3,
  'Sale ends': 4,
  'In stock': 7,
  Stock: 8,
};
const FROM_WEIGHT: Partial<Record<WooColumn, number>> = {
  Backorders: -2,
  'Listed weight': 0,
  Length: 1,
  Width: 2,
  Height: 3,
  'Sale price': 6,
  Price: 7,
  Category: 8,
  Images: 11,
  Parent: 14,
  Link: 18,
  Position: 20,
};

export function wooColumns(columns: readonly Cells[]): Map<WooColumn, Cells> {
  const holds = (cells: Cells | undefined, pattern: RegExp): boolean =>
    cells !== undefined && shareOf(cells, (text) => pattern.test(text)) > 0.9;
  const visibility = columns.findIndex(
    (cells, at) =>
      holds(cells, /^(?:visible|catalog|search|hidden)$/) &&
      holds(columns[at + 5], /^(?:taxable|shipping|none)$/),
  );
  const weight = columns.findIndex((_, at) =>
    [0, 1, 2, 3].every((step) => /\(.+\)$/.test(columns[at + step]?.header ?? '')),
  );
  const isFull = visibility >= 0 && weight > visibility && columns.length > weight + 18;

  const found = new Map<WooColumn, Cells>();
  for (const [name, pattern] of Object.entries(HEADERS) as [WooColumn, RegExp][]) {
    const place =
      name in FROM_WEIGHT ? weight + FROM_WEIGHT[name]! : visibility + (FROM_VISIBILITY[name] ?? NaN);
    const cells =
      columns.find(({ header }) => pattern.test(headerWords(header))) ??
      (isFull ? columns[place] : undefined);
    if (cells) found.set(name, cells);
  }
  return found;
}

const ATTRIBUTE = /at+r[iy]but|eigenschap|egenskap|vlastnost|атрибут|属性/i;

/** A custom field. Those whose key starts with an underscore belong to plugins. */
export const CUSTOM_FIELD = /^m[eé]ta ?: ?(?![_ ])(.+)/i;

const holdsFlags = (cells: Cells | undefined): boolean =>
  cells?.texts.every((text) => /^[01]?$/.test(text)) === true;

const PARTS = [/\b(?:name|nom|nombre|nome|naam)\b/, /\b(?:val|wert|waarde)/, /\b(?:visi|sichtbar|zichtbaar)/];

/** Per numbered attribute, its name, its values, and whether it is visible. Failing words, their order tells. */
export function attributeColumns(columns: readonly Cells[]): (Cells | undefined)[][] {
  const byNumber = new Map<string, Cells[]>();
  for (const cells of columns) {
    const number = !CUSTOM_FIELD.test(cells.header) && /\d+/.exec(cells.header)?.[0];
    if (number) byNumber.set(number, [...(byNumber.get(number) ?? []), cells]);
  }
  return [...byNumber.values()].flatMap((group) => {
    const headedSo = group.filter(({ header }) => ATTRIBUTE.test(header));
    if (headed(headedSo, PARTS[0]!)) return [PARTS.map((part) => headed(headedSo, part))];
    if (headedSo.length > 0) return [headedSo];
    // In any language, the name and the values are followed by two flags. Downloads are numbered too, but have none.
    const at = group.findIndex((_, start) => [2, 3].every((step) => holdsFlags(group[start + step])));
    return at < 0 ? [] : [group.slice(at)];
  });
}
