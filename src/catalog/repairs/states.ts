import { type Cells, deriveCells, mapTexts, textAt } from '../cells';
import { englishWords } from '../headers';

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

const SOLD = /^(?:sold(?: out)?|out of stock|verkauft|vendu|vendido)\W*$/i;

/** Says in the usual words what is not for sale. A list kept by hand may say so in place of the price. */
export function withPlainStates(columns: readonly Cells[]): Cells[] {
  const plain = columns.map((cells) =>
    HEADER.test(englishWords(cells.header)) || cells.correction?.meaning === 'availability'
      ? mapTexts(cells, (text) => STATES.find(([pattern]) => pattern.test(text))?.[1] ?? text)
      : cells,
  );
  const prices = columns.find(
    ({ header, texts }) =>
      /^price(?: \w{3})?$/.test(englishWords(header)) && texts.some((text) => SOLD.test(text)),
  );
  if (!prices) return plain;
  const stateOf = (row: number): string => (SOLD.test(textAt(prices, row)) ? 'sold out' : '');
  return [
    ...plain,
    { ...deriveCells('Availability', prices.codes.length, stateOf), title: `${prices.title} (sold)` },
  ];
}
