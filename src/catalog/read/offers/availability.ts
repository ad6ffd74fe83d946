import { InputError } from '../../model/input-error';
import { type Pattern, matches, anyOf } from '../../model/pattern';
import { headerWords } from '../headers/header-words';
import { YES_WORDS, NO_WORDS } from '../readers/spelling';
import { deriveCells, type Cells } from '../table/cells';
import { type Table, skipRows } from '../table/table';

const STOCK =
  /^(?:(?:is|product|item) )?(?:availab(?:le|ility)|(?:in )?stock(?: (?:status|level|count|qty|quantity))?|inventory(?: qty| quantity)?|(?:qty|quantity|units) (?:in stock|on hand|available)|verfugbar(?:keit)?|(?:lager)?bestand|disponib\w+|existencias|voorraad)$/;
const LISTING = /^(?:(?:is|product|listing) )?(?:status|published|active|enabled|visible)$/;
/** It may say "sold out" in place of a time, while 0 means at once. */
const DELIVERY = /^(?:delivery|lead) time$/;

const YES = new RegExp(`^(?:${YES_WORDS})$`, 'i');
const NO = new RegExp(`^(?:${NO_WORDS}|0[.,]0+|-\\d+)$`, 'i');

const STATES: [says: Pattern, reason: string][] = [
  [
    anyOf(`out[ _-]?of[ _-]?stock, sold[ _-]?out, ^sold$, ^oos$, unavailable, not available, not in stock, no stock,
      ausverkauft, nicht (?:verfügbar|lieferbar|vorrätig|auf lager|am lager), (?:no |non |in)dispon[ií]b, agotado,
      sin stock, épuisé, rupture, esaurito, esgotado, sem estoque, uitverkocht, niet op voorraad, niet leverbaar,
      niedostępny, wyprzedan, brak, tükendi, stokta yok, habis, slut, utsolgt, udsolgt, vyprodáno, není skladem,
      epuizat, hết hàng, нет в наличии, немає, ^нет$, распродан, 品切, 売り?切, 在庫なし, 在庫切れ, 完売,
      [缺无][货貨], 售罄, 품절`),
    'is sold out',
  ],
  [`^${anyOf('draft, pending, incomplete$, entwurf, brouillon, borrador')}`, 'is a draft'],
  [`^${anyOf('archived, discontinued, deleted, trash, eol$, end of life$, ended$')}`, 'is no longer sold'],
  [`^${anyOf('unpublished, unlisted, private, hidden, inactive, disabled')}`, 'is not published'],
];

function reasonIn(text: string, header: string): string | undefined {
  const stated = STATES.find(([pattern]) => matches(pattern, text))?.[1];
  if (stated || !NO.test(text)) return stated;
  const words = headerWords(header);
  if (DELIVERY.test(words)) return undefined;
  return LISTING.test(words) ? 'is not published' : 'is sold out';
}

/** The columns that say whether a product can be bought. A "Status" that holds conditions does not. */
export function availabilityColumns(columns: readonly Cells[]): Cells[] {
  return columns.filter(({ header, texts, aside, correction }) => {
    if (correction?.meaning) return correction.meaning === 'availability';
    if (aside) return false;
    const words = headerWords(header);
    // A stock count that is 0 throughout is one that nobody keeps.
    if (STOCK.test(words)) return texts.some((text) => text !== '' && text !== '0');
    return (LISTING.test(words) || DELIVERY.test(words)) && texts.some((text) => reasonIn(text, header));
  });
}

/** Other columns, with the cells by which they flag a product as gone. A "Sold" of 1 may be a count. */
const FLAGS: [header: RegExp, says: RegExp, state: string][] = [
  [/^price(?: \w{3})?$/, /^(?:sold(?: out)?|out of stock|verkauft|vendu|vendido)\W*$/i, 'sold out'],
  [/^(?:is )?sold$/, /^(?:y|yes|true|x|sold)$/i, 'sold out'],
  [/^(?:is )?(?:sold out|out of stock)$/, YES, 'sold out'],
  [/^(?:is )?(?:archived|discontinued|deleted)$/, YES, 'discontinued'],
  [/^(?:is )?(?:hidden|draft|disabled|inactive)$/, YES, 'unpublished'],
];

/** The column of availability that a flag such as "Discontinued" amounts to, if the column is one. */
function availabilityFromFlag(cells: Cells): Cells[] {
  const words = headerWords(cells.header);
  const [, says, state = ''] = FLAGS.find(([header]) => header.test(words)) ?? [];
  if (!says || cells.aside || cells.correction?.meaning === 'ignore') return [];
  const isFlagged = cells.texts.map((text) => says.test(text));
  // A boat's draft may be 1, but is not always 1 or 0.
  if (!isFlagged.includes(true) || (says === YES && cells.texts.some((text) => /[2-9]/.test(text))))
    return [];
  const stateOf = (row: number): string => (isFlagged[cells.codes[row]!] ? state : '');
  return [
    { ...deriveCells('Availability', cells.codes.length, stateOf), title: `${cells.title} (${state})` },
  ];
}

/** Skips the rows that cannot be bought. Throws an `InputError` where that leaves none. */
export function onlyForSale(table: Table, fileName: string): Table {
  const columns = [...table.columns, ...table.columns.flatMap(availabilityFromFlag)];
  const tests = availabilityColumns(columns).map(({ header, texts, codes }) => {
    const reasons = texts.map((text) => reasonIn(text, header));
    return (row: number) => reasons[codes[row]!];
  });
  const forSale = skipRows({ ...table, columns }, (row) =>
    tests.reduce<string | undefined>((reason, test) => reason ?? test(row), undefined),
  );
  if (forSale.rows.length > 0) return forSale;
  const { row, reason } = forSale.skipped.at(-1)!;
  throw new InputError(`${fileName} has no product that is for sale: row ${row}, for one, ${reason}.`);
}
