import { englishWords } from '../headers/headers';
import { NO_WORDS } from '../readers/spelling';
import { type Cells, textAt } from '../table/cells';

const STOCK =
  /^(?:(?:is|product|item) )?(?:availab(?:le|ility)|(?:in )?stock(?: (?:status|level|count|qty|quantity))?|inventory(?: qty| quantity)?|(?:qty|quantity|units) (?:in stock|on hand|available)|verfugbar(?:keit)?|(?:lager)?bestand|disponib\w+|existencias|voorraad)$/;
const LISTING = /^(?:(?:is|product|listing) )?(?:status|published|active|enabled|visible)$/;
/** It may say "sold out" in place of a time, while 0 means at once. */
const DELIVERY = /^(?:delivery|lead) time$/;

const NO = new RegExp(`^(?:${NO_WORDS}|0[.,]0+|-\\d+)$`, 'i');

const STATES: [RegExp, string][] = [
  [
    /out[ _-]?of[ _-]?stock|sold[ _-]?out|^sold$|unavailable|not in stock|ausverkauft|nicht (?:verfügbar|lieferbar|vorrätig)|agotado|épuisé|rupture|esaurito|esgotado|uitverkocht|niedostępny|wyprzedan|tükendi|stokta yok|habis/i,
    'is sold out',
  ],
  [/^(?:draft|pending|entwurf|brouillon|borrador)/i, 'is a draft'],
  [/^(?:archived|discontinued|deleted|trash)/i, 'is no longer sold'],
  [/^(?:unpublished|unlisted|private|hidden|inactive|disabled)/i, 'is not published'],
];

function reasonIn(text: string, header: string): string | undefined {
  const stated = STATES.find(([pattern]) => pattern.test(text))?.[1];
  if (stated || !NO.test(text)) return stated;
  const words = englishWords(header);
  if (DELIVERY.test(words)) return undefined;
  return LISTING.test(words) ? 'is not published' : 'is sold out';
}

/** The columns that say whether a product can be bought. A "Status" that holds conditions does not. */
export function availabilityColumns(columns: readonly Cells[]): Cells[] {
  return columns.filter(({ header, texts, aside, correction }) => {
    if (correction?.meaning) return correction.meaning === 'availability';
    if (aside) return false;
    const words = englishWords(header);
    // A stock count that is 0 throughout is one that nobody keeps.
    if (STOCK.test(words)) return texts.some((text) => text !== '' && text !== '0');
    return (LISTING.test(words) || DELIVERY.test(words)) && texts.some((text) => reasonIn(text, header));
  });
}

/** Makes the test of whether a row is for sale. It gives the reason where it is not. */
export function unavailability(columns: readonly Cells[]): (row: number) => string | undefined {
  const tests = availabilityColumns(columns).map((cells) => {
    const reasons = new Map(cells.texts.map((text) => [text, reasonIn(text, cells.header)]));
    return (row: number) => reasons.get(textAt(cells, row));
  });
  return (row) => tests.reduce<string | undefined>((reason, test) => reason ?? test(row), undefined);
}
