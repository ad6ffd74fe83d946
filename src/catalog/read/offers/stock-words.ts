import { anyOf, matches } from '../../model/pattern';
import { headerWords, withoutAccents } from '../headers/header-words';
import { NO_WORDS, YES_WORDS } from '../readers/spelling';

export const FOR_SALE = 'for sale';
export const SOLD_OUT = 'is sold out';
export const UNPUBLISHED = 'is not published';

/** Whole words, but in the scripts that put no space between them. Cells lose their accents, so lists do too. */
const phrases = (list: string): string =>
  `(?<![a-zа-я])${withoutAccents(anyOf(list)).replace(/[ıł]/g, (letter) => headerWords(letter))}(?![a-zа-я])`;

const IN_STOCK =
  phrases(`(?:in|en|em|con|com|i|na|în) ?(?:stock|stoc|estoque|existencias?|magazzino|stanie|magazynie),
  (?:auf|am|på|i|ab) lager, lagernd, vorrätig, op voorraad, stokta(?: var)?, ready stock, skladem, skladom,
  na sklade, varastossa, raktáron, készleten, (?:есть )?в наличии, [ву] наявності, còn hàng, 在庫あり, 有[货貨], [现現][货貨],
  재고 ?있음`);

/** These may be said of a spec as well as of a product. */
const AVAILABLE =
  phrases(`available, availability, disponib(?:les?|il[ei]?), disponível, verfügbar, lieferbar, leverbaar,
  beschikbaar, dostępn[yae], tersedia, mevcut, saatavilla, elérhető, rendelhető, διαθέσιμο, for sale, on sale, orderable,
  active?, activ[oa], ativo, attivo, aktiv, actif, actief, aktif, publish(?:ed)?, publicado, enabled, visible, live,
  online, unlimited, pre ?orders?, back ?order(?:ed)?, onbackorder, (?:made|built) to order, vorbestellbar, preventa,
  bajo pedido, sur commande, под заказ, (?:low|limited) stock, few left, (?:last|últimas) (?:units|unidades)`);

const NEGATION =
  phrases(`not, no, non, nicht, niet, nie, não, ikke, inte, ej, ei, není, nem, nincs, nu, pas, plus,
  tidak, не, нет, немає, không, μη`);

/** Phrases that are said of nothing but a product that cannot be bought, each with the reason to skip it. */
const GONE: [RegExp, string][] = [
  [
    phrases(`out ?of ?stock, sold ?out, (?:no|sin|sem|fuera de|fora de|hors) (?:stock|estoque|existencias?),
      ausverkauft, vergriffen, agotad[oa]s?, épuisée?, rupture, esaurit[oa], esgotad[oa], uitverkocht, wyprzedan[yeo],
      tükendi, stokta yok, habis, slutsåld, slut i lager, utsolgt, udsolgt, loppuunmyyty, elfogyott, vyprodáno,
      epuizat, hết hàng, распродано?, 品切, 売り?切, 在庫なし, 在庫切れ, 完売, [缺无][货貨], 售罄, 품절`),
    SOLD_OUT,
  ],
  [
    phrases(`discontinued, end of life, descatalogad[oa], descontinuad[oa], fuori produzione, wycofan[yeo],
      снят с производства, ngừng kinh doanh`),
    'is no longer sold',
  ],
  [
    phrases('coming soon, próximamente, demnächst, bientôt, prossimamente, em breve, binnenkort'),
    'is not yet for sale',
  ],
].map(([pattern, reason]) => [new RegExp(pattern!), reason!]);

/** This says so only where it is all of a cell, as "Sold in pairs" does not. */
const SOLD = `^${phrases('sold, verkauft, vendue?, vendid[oa], vendut[oa], verkocht')}$`;

/** These say so only in a column that is known to be about availability. */
const STATES: [RegExp, string][] = [
  [`${NEGATION} (?:\\p{L}+ ){0,2}(?:${IN_STOCK}|${AVAILABLE})`, SOLD_OUT],
  [SOLD, SOLD_OUT],
  [
    phrases('^oos$, unavailable, indispon\\p{L}+, niedostępn[yae], brak, slut, loppu, ^нет$, немає'),
    SOLD_OUT,
  ],
  [`^${phrases('draft, pending, incomplete$, entwurf, brouillon, borrador')}`, 'is a draft'],
  [`^${phrases('archived, deleted, trash, eol$, ended$')}`, 'is no longer sold'],
  [
    `^${phrases('unpublished, unlisted, private, hidden, inactive, inactiv[oa], inaktiv, disabled')}`,
    UNPUBLISHED,
  ],
].map(([pattern, reason]) => [new RegExp(pattern!, 'u'), reason!]);

/** What may stand beside a count or a word of availability without changing it: units, and times of delivery. */
const HARMLESS = `https? schema org, only, left, now, yes, limited, low, more than, over, in, within, to, bis, en, a, à,
  sofort, noch, nur, ships?, immediately, inmediat[ao], subito, direct, units?, items?, pcs?, pieces?, st(?:ück|k|uks)?,
  uds?, unidades, pz, pezzi, szt, ks, kpl, db, buc, adet, шт, [个台個], (?:business |working )?days?, weeks?, hours?, h,
  (?:werk)?tagen?, wochen?, días?, semanas?, horas, jours?, semaines?, giorni, (?:werk)?dagen, dni, ^\\d+, (?<!\\d)\\d{1,3}(?!\\d)`;

const UNDERSTOOD = new RegExp(`${IN_STOCK}|${AVAILABLE}|${phrases(HARMLESS)}`, 'g');
const [STOCKED, OFFERED] = [new RegExp(`${IN_STOCK}|${SOLD}`), new RegExp(`${IN_STOCK}|${AVAILABLE}`)];
const YES = new RegExp(`^(?:${YES_WORDS}|✔|✅|да|так|ano|igen|kyllä|是|有)$`, 'i');
const NO = new RegExp(`^(?:${NO_WORDS}|❌|nej|nei|ne|nem|ei|否|无)$`, 'i');
const COUNT = /^[<>≤≥~+']? ?(-?\d[\d,.]*)/;
const DATE = /\d[-.]\d\d?[-.]\d|\d\/\d\d(?! ?h)/;

export const isYes = (text: string): boolean => YES.test(text);
export const isSold = (text: string): boolean => matches(SOLD, headerWords(text));
export const isNo = (text: string): boolean => NO.test(text);

/** Whether a text speaks of stock and of nothing else, so that it tells what its column is. */
export function speaksOfStock(text: string): boolean {
  const words = headerWords(text);
  return STOCKED.test(words) || GONE.some(([pattern]) => pattern.test(words));
}

/** The reason that a header is, as "Discontinued" is and "Hidden camera" is not. */
export function reasonNamed(header: string): string | undefined {
  const words = headerWords(header).replace(/^is /, '');
  return [...GONE, ...STATES].find(([pattern]) => pattern.exec(words)?.[0] === words)?.[1];
}

/** The reason that a text gives in words for not selling a product. */
export function reasonIn(text: string): string | undefined {
  const words = headerWords(text);
  return [...GONE, ...STATES].find(([pattern]) => pattern.test(words))?.[1];
}

/**
 * `FOR_SALE`, or why not, where `no` is what a plain no or a count of 0 means. A text is for sale only if every
 * word of it is understood, as one unknown word may be a "not" or a "soon".
 */
export function stateOf(text: string, no: string): string | undefined {
  if (/^[1-9]\d*$/.test(text) || isYes(text)) return FOR_SALE;
  if (isNo(text)) return no;
  const reason = reasonIn(text);
  if (reason) return reason;
  const words = headerWords(text).replace(/(?<=\d)(?=\p{L})/gu, ' ');
  if (DATE.test(text) || words.replace(UNDERSTOOD, '').trim()) return undefined;
  const count = COUNT.exec(text)?.[1];
  if (count && !/^[>]|^0 ?[-–]/.test(text) && !/^[\d,.]*[1-9]/.test(count)) return no;
  return OFFERED.test(words) || /\d|^(?:sofort|immediately|inmediat[ao]|low|limited)$/.test(words)
    ? FOR_SALE
    : undefined;
}
