import { englishWords } from '../headers/headers';
import { YES_WORDS } from '../readers/spelling';
import { type Cells, deriveCells, mapTexts } from '../table/cells';

const YES = new RegExp(`^(?:${YES_WORDS})$`, 'i');
const HEADER =
  /^(?:(?:is|product|item|listing) )?(?:status|availab\w+|stock(?: status)?|verfugbarkeit|disponib\w+|voorraad)$/;

const STATES: [RegExp, string][] = [
  [
    /not available|no stock|^oos$|nicht (?:auf|am) lager|(?:no |non |in)dispon[ií]b|sin stock|sem estoque|niet (?:op voorraad|leverbaar)|brak|slut|utsolgt|udsolgt|vyprodáno|není skladem|epuizat|нет в наличии|немає|^нет$|распродан|品切|売り?切|在庫(?:なし|切れ)|完売|[缺无][货貨]|售罄|품절|hết hàng/i,
    'sold out',
  ],
  [/^(?:eol|end of life|ended)$/i, 'discontinued'],
  [/^incomplete$/i, 'draft'],
];

/** Other columns, with the cells by which they mark a product as gone. A "Sold" of 1 may be a count. */
const MARKS: [header: RegExp, says: RegExp, state: string][] = [
  [/^price(?: \w{3})?$/, /^(?:sold(?: out)?|out of stock|verkauft|vendu|vendido)\W*$/i, 'sold out'],
  [/^(?:is )?sold$/, /^(?:y|yes|true|x|sold)$/i, 'sold out'],
  [/^(?:is )?(?:sold out|out of stock)$/, YES, 'sold out'],
  [/^(?:is )?(?:archived|discontinued|deleted)$/, YES, 'discontinued'],
  [/^(?:is )?(?:hidden|draft|disabled|inactive)$/, YES, 'unpublished'],
];

/** Says in the usual words what is not for sale. */
export function withPlainStates(columns: readonly Cells[]): Cells[] {
  const plain = columns.map((cells) =>
    HEADER.test(englishWords(cells.header)) || cells.correction?.meaning === 'availability'
      ? mapTexts(cells, (text) => STATES.find(([pattern]) => pattern.test(text))?.[1] ?? text)
      : cells,
  );
  const derived = columns.flatMap((cells) => {
    const words = englishWords(cells.header);
    const [, says, state] = MARKS.find(([header]) => header.test(words)) ?? [];
    if (!says || cells.aside || cells.correction?.meaning === 'ignore') return [];
    const isMarked = cells.texts.map((text) => says.test(text));
    // A boat's draft may be 1, but is not always 1 or 0.
    if (!isMarked.includes(true) || (says === YES && cells.texts.some((text) => /[2-9]/.test(text))))
      return [];
    const stateOf = (row: number): string => (isMarked[cells.codes[row]!] ? state! : '');
    return {
      ...deriveCells('Availability', cells.codes.length, stateOf),
      title: `${cells.title} (${state})`,
    };
  });
  return [...plain, ...derived];
}
